// A contest in words.

import { plural, variantTitle } from "../rules/words.js";
import { named } from "../ui/dom.js";

export const contestTitle = ({ label, variant }) =>
  label ? named(label) : `${variantTitle(variant)} contest`;

/** An entry of one game has no error. */
export function scoreWithError({ score, standard_error: error }) {
  return score.toFixed(2) + (error === null ? "" : ` ± ${error.toFixed(2)}`);
}

/** An error is measured from an entry's own games, so with fewer than this it is rough. */
const ENOUGH_GAMES = 10;

export function scoringWords({ games, rules }) {
  return [
    "A score is the average number of guesses, so the lowest leads.",
    ` A game counts ${rules.max_guesses + 1} unless it has been won.`,
    games > 1 &&
      " After ± is the error: scores less than three errors apart may differ by luck alone.",
    games < ENOUGH_GAMES &&
      ` With only ${plural(games, "game")}, luck may decide the order, however small an error looks.`,
  ];
}

export const playedWords = ({ games, you }) =>
  `${games - you.playing} of ${plural(games, "game")} played`;
