// The running score, and what can be done with the match as a whole.

import { finishMatch } from "../api/calls.js";
import { plural } from "../rules/words.js";
import { seatToken } from "../stored/seats.js";
import { confirmed } from "../ui/confirm.js";
import { button } from "../ui/controls.js";
import { el, repeat } from "../ui/dom.js";

function roleOf(seat, { status, setter, winners }) {
  if (status === "finished") return winners.includes(seat) ? "Winner" : "Player";
  if (status === "waiting") return "Ready";
  return seat === setter ? "Setter" : "Breaker";
}

function seatCard(player, { match, held, onOneDevice }) {
  if (!player) return el("li.seat.free", "Free seat");
  const { seat, name } = player;
  const scores = [`${plural(player.rounds_won, "round")} won`, plural(player.points, "point")];
  const [deciding, other] = match.scoring === "points" ? scores.reverse() : scores;
  return el(
    "li.seat",
    { "data-marked": seat === match.turn || match.winners.includes(seat) },
    el("span.role", roleOf(seat, match), held.includes(seat) && !onOneDevice && " · you"),
    el("bdi", name),
    el("span.tally", el("b", deciding), " ", el("span", other)),
  );
}

export function scoreboard(view) {
  const cards = repeat(view.match.seats, (index) => seatCard(view.match.players[index], view));
  return el("ul.seats", { "aria-label": "Score", "data-seats": view.match.seats }, cards);
}

async function finish(view) {
  const consequence = "It ends for everyone. A round in play is not scored.";
  if (!(await confirmed("End the match?", consequence, "End the match"))) return;
  await view.accept(await finishMatch(view.id, seatToken(view.id, view.held[0])));
}

export function matchActions(view) {
  const { match, held } = view;
  const ended = match.status === "playing" ? match.game_ids.slice(0, -1) : match.game_ids;
  const finished = match.status === "finished";
  return [
    finished && el("a.button", { href: "#/match" }, "New match"),
    !finished && held.length > 0 && button("End the match", () => finish(view)),
    ended.map((id, index) => el("a.chip", { href: `#/game/${id}` }, `Round ${index + 1}`)),
  ];
}
