// The review of an ended game: what each row revealed, its cost, its luck, and the solver's choice.

import { getReview } from "../api/calls.js";
import { plural } from "../rules/words.js";
import { chip, el, named } from "../ui/dom.js";
import { loaded } from "../ui/loaded.js";
import { codeStrip } from "./pegs.js";
import { costSummary, costWords, luckSummary, luckWords } from "./review-words.js";

const COST = "How many guesses a row wastes on average, compared with the solver’s row.";
const LUCK = "How many guesses a row’s score saved (+) or added (−), compared with an average score.";
const NOT_JUDGED = "Too many codes were still possible to work out the row’s cost.";

function costChip(cost, isSolversChoice) {
  if (cost === null) return el("span.chip.neutral", "Not judged");
  if (cost > 0) return el("span.chip.cost", `Cost ${costWords(cost)}`);
  return el("span.chip.good", isSolversChoice ? "The solver’s choice" : "As good as the solver’s");
}

function remarks({ guess, suggestion, cost, luck, consistent }, game) {
  const solvers = suggestion?.guess;
  const isSolversChoice = solvers?.every((peg, place) => peg === guess[place]);
  const showsSolvers = solvers && !isSolversChoice && cost !== 0;
  return [
    el(
      "span.chips",
      costChip(cost, isSolversChoice),
      luck !== null && chip(`Luck ${luckWords(luck)}`),
    ),
    showsSolvers && el("span.instead", "Solver", codeStrip(solvers, game)),
    !consistent && el("span", "Could not be the code"),
  ];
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

/** Explains the terms that this review uses. */
function legend({ guesses, judged, luck }) {
  const entry = (term, meaning) => el("p", el("b", `${term}:`), " ", meaning);
  return el(
    "div.legend",
    judged > 0 && entry("Cost", COST),
    luck !== null && entry("Luck", LUCK),
    judged < guesses.length && entry("Not judged", NOT_JUDGED),
  );
}

/** Who made the guesses, as the subject of a sentence. */
function whoPlayed(game, { nameOf, isYou }) {
  if (!nameOf) return game.may_play ? "You" : "The player";
  const [seat, ...others] = new Set(game.guesses.map((row) => row.seat));
  if (others.length > 0) return "Together, the players";
  return isYou?.(seat) ? "You" : named(nameOf(seat));
}

/** `host` is the screen around the game, as described in table.js. */
export function reviewPanel(game, host) {
  const content = async () => {
    const review = await getReview(game.id);
    const mostBits = Math.max(1, ...review.guesses.map((row) => row.bits));
    const rows = review.guesses.map((row) => reviewedRow(row, game, mostBits));
    return [
      el("p.summary", whoPlayed(game, host), " ", luckSummary(review, game)),
      el("p.muted", costSummary(review)),
      el("ol.ledger", rows),
      legend(review),
    ];
  };
  const heading = el("h2", "Review");
  return el("section.panel.review", { "aria-label": "Review" }, heading, loaded(content));
}
