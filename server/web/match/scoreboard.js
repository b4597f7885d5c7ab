// The running score.

import { playerIn } from "../rules/seats.js";
import { plural } from "../rules/words.js";
import { el, named, repeat } from "../ui/dom.js";

function roleOf({ seat, forfeited }, { status, setter, winners }) {
  if (forfeited) return "Forfeited";
  if (status === "finished") return winners.includes(seat) ? "Winner" : "Player";
  if (status === "waiting") return "Ready";
  return seat === setter ? "Setter" : "Breaker";
}

function seatCard(player, { match, held, onOneDevice, nameOf }) {
  if (!player) return el("li.seat.free", "Free seat");
  const { seat } = player;
  const scores = [`${plural(player.rounds_won, "round")} won`, plural(player.points, "point")];
  const [deciding, other] = match.scoring === "points" ? scores.reverse() : scores;
  return el(
    "li.seat",
    { "data-marked": seat === match.turn || match.winners.includes(seat) },
    el("span.role", roleOf(player, match), held.includes(seat) && !onOneDevice && " · you"),
    named(nameOf(seat)),
    el("span.tally", el("b", deciding), " ", el("span", other)),
  );
}

export function scoreboard(view) {
  const cards = repeat(view.match.seats, (index) =>
    seatCard(playerIn(view.match, index + 1), view),
  );
  return el("ul.seats", { "aria-label": "Score", "data-seats": view.match.seats }, cards);
}
