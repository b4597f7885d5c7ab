// The running score.

import { isDuel, playerIn } from "../rules/seats.js";
import { guessCount, numberWords, plural } from "../rules/words.js";
import { el, named, repeat } from "../ui/dom.js";

function roleOf({ seat, forfeited }, match) {
  const { status, setter, winners } = match;
  if (forfeited) return "Forfeited";
  if (isDuel(match) && winners.length > 1) return "Draw";
  if (status === "finished") return winners.includes(seat) ? "Winner" : "Player";
  if (status === "waiting") return "Ready";
  if (isDuel(match)) return seat === 1 ? "First" : "Second";
  return seat === setter ? "Setter" : "Breaker";
}

function tally(player, view) {
  if (isDuel(view.match)) {
    const game = view.gameOf(player.seat);
    return game && el("span.tally", el("b", guessCount(game.guesses.length)));
  }
  const scores = [`${plural(player.rounds_won, "round")} won`, plural(player.points, "point")];
  const [deciding, other] = view.match.scoring === "points" ? scores.reverse() : scores;
  return el("span.tally", el("b", deciding), " ", el("span", other));
}

/** A player who has met only guests has no rating, though the match gives the starting one. */
function rating({ rating: now, rating_change: change }) {
  if (now === null) return null;
  if (change === 0) return el("span.rated", "No rating change");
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
    rating(player),
  );
}

export function scoreboard(view) {
  const cards = repeat(view.match.seats, (index) =>
    seatCard(playerIn(view.match, index + 1), view),
  );
  return el("ul.seats", { "aria-label": "Score", "data-seats": view.match.seats }, cards);
}
