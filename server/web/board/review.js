// The player's own rows, gone over: what each one told and cost, and what the solver would play.

import { getReview } from "../api/calls.js";
import { plural } from "../rules/words.js";
import { chip, el } from "../ui/dom.js";
import { loaded } from "../ui/loaded.js";
import { codeStrip } from "./pegs.js";

/** In guesses. A cost too small to show is not called nothing. */
const costWords = (cost) => (cost < 0.005 ? "under 0.01" : cost.toFixed(2));

function remarks({ guess, suggestion, cost, consistent }, game) {
  const better = suggestion?.guess;
  const same = better?.every((peg, place) => peg === guess[place]);
  const praise = same ? "The solver’s choice" : cost === 0 && "As good as the solver’s";
  return [
    praise && el("span.chip.good", praise),
    !praise && cost > 0 && el("span.chip.cost", `Cost ${costWords(cost)}`),
    !praise && better && el("span.instead", "Solver", codeStrip(better, game)),
    !consistent && chip("Could not be the code"),
  ];
}

function summary(rows) {
  const priced = rows.filter((row) => row.cost !== null);
  const total = priced.reduce((sum, row) => sum + row.cost, 0);
  const which = priced.length < rows.length ? "The rows that could be judged" : "These rows";
  if (priced.length === 0) return "Too many codes were left to work out what these rows cost.";
  if (total === 0) return `${which} lost nothing against the best play.`;
  return `${which} cost ${costWords(total)} guesses, on average, against the best play.`;
}

function reviewedRow(row, game, mostBits) {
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
    el("span.remarks", remarks(row, game)),
  );
}

export function reviewPanel(game) {
  const rows = async () => {
    const { guesses } = await getReview(game.id);
    const mostBits = Math.max(1, ...guesses.map((row) => row.bits));
    const lines = guesses.map((row) => reviewedRow(row, game, mostBits));
    return [el("p.muted", summary(guesses)), el("ol.ledger", lines)];
  };
  return el("section.panel", { "aria-label": "Review" }, el("h2", "Review"), loaded(rows));
}
