// The running score.

import { isDuel, playerIn } from "../rules/seats.js";
import { guessCount, numberWords, plural } from "../rules/words.js";
import { el, named, repeat } from "../ui/dom.js";

const RESULTS = { won: "Winner", drawn: "Draw", lost: "Lost", no_result: "No result" };

function roleOf({ seat, forfeited, result }, match) {
  const { status, setter } = match;
  if (forfeited && result !== "no_result") return "Forfeited";
  if (result) return RESULTS[result];
  if (status === "waiting") return "Ready";
  if (isDuel(match)) return seat === 1 ? "First" : "Second";
  return seat === setter ? "Setter" : "Breaker";
}

function duelTally({ status, guesses }) {
  const count = guessCount(guesses.length);
  if (status === "playing") return count;
  return status === "won" ? `Cracked it in ${count}` : "Did not crack it";
}

function tally(player, view) {
  if (isDuel(view.match)) {
    const game = view.gameOf(player.seat);
    return game && el("span.tally", el("b", duelTally(game)));
  }
  const scores = [`${plural(player.rounds_won, "round")} won`, plural(player.points, "point")];
  const [deciding, other] = view.match.scoring === "points" ? scores.reverse() : scores;
  return el("span.tally", el("b", deciding), " ", el("span", other));
}

/** Says whether a paired duel is rated for this player, and afterwards how their rating changed. */
function rating({ rated, rating: now, rating_change: change }, { paired, status }) {
  if (paired && status !== "finished") return el("span.rated", rated ? "Rated" : "Not rated");
  if (now === null) return null;
  if (!rated) return el("span.rated", "No rating change");
  const moved = `${change > 0 ? "+" : "−"}${Math.abs(change)}`;
  const figure = el("b", numberWords(now));
  return el("span.rated", "Rating ", figure, " ", el("span.unbroken", `(${moved})`));
}

function seatCard(player, view) {
  const { match } = view;
  if (!player) return el("li.seat.free", match.rematch_of ? "Yet to accept" : "Free seat");
  const { seat } = player;
  return el(
    "li.seat",
    { "data-marked": seat === match.turn || match.winners.includes(seat) },
    el("span.role", roleOf(player, match), view.isYou(seat) && " · you"),
    named(view.nameOf(seat)),
    tally(player, view),
    rating(player, match),
  );
}

export function scoreboard(view) {
  const cards = repeat(view.match.seats, (index) =>
    seatCard(playerIn(view.match, index + 1), view),
  );
  return el("ul.seats", { "aria-label": "Score", "data-seats": view.match.seats }, cards);
}
