// The player's own rows, gone over: what each one told, and what the solver would have played.

import { getReview } from "../api/calls.js";
import { plural } from "../rules/words.js";
import { el } from "../ui/dom.js";
import { loaded } from "../ui/loaded.js";
import { codeStrip } from "./pegs.js";

function reviewedRow(row, game, mostBits) {
  const better = row.suggestion?.guess;
  const same = better?.every((peg, place) => peg === row.guess[place]);
  return el(
    "li",
    el("span.number", row.number),
    codeStrip(row.guess, game),
    el(
      "span.figure",
      el("b", `${plural(row.remaining, "code")} left`),
      " ",
      `${row.bits.toFixed(1)} bits`,
    ),
    el("span.bar", { "--share": row.bits / mostBits }),
    el(
      "span.remarks",
      same && el("span.chip.good", "The solver’s choice"),
      better && !same && el("span.instead", "Solver", codeStrip(better, game)),
      !row.consistent && el("span.chip", "Could not be the code"),
    ),
  );
}

export function reviewPanel(game) {
  const rows = async () => {
    const { guesses } = await getReview(game.id);
    const mostBits = Math.max(1, ...guesses.map((row) => row.bits));
    return el(
      "ol.ledger",
      guesses.map((row) => reviewedRow(row, game, mostBits)),
    );
  };
  return el("section.panel", { "aria-label": "Review" }, el("h2", "Review"), loaded(rows));
}
