// A contest in words.

import { plural, variantTitle } from "../rules/words.js";
import { named } from "../ui/dom.js";

export const contestTitle = ({ label, variant }) =>
  label ? named(label) : `${variantTitle(variant)} contest`;

/** An entry of one game has no error. */
export function scoreWithError({ score, standard_error: error }) {
  return score.toFixed(2) + (error === null ? "" : ` ± ${error.toFixed(2)}`);
}

export function scoringWords({ games, rules }) {
  const unwon = `A game counts ${rules.max_guesses + 1} unless it has been won.`;
  const error =
    " After ± is the error: scores less than three errors apart may differ by luck alone.";
  return `A score is the average number of guesses, so the lowest leads. ${unwon}${games > 1 ? error : ""}`;
}

export const playedWords = ({ games, you }) =>
  `${games - you.playing} of ${plural(games, "game")} played`;
