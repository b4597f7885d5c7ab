// A contest in words.

import { plural, variantTitle } from "../rules/words.js";
import { named } from "../ui/dom.js";

export const contestTitle = ({ label, variant }) =>
  label ? named(label) : `${variantTitle(variant)} contest`;

/** The error is the spread of an entry's own games, which is no measure if they are few or alike. */
const FEWEST_FOR_AN_ERROR = 3;

export function scoreWithError({ score, standard_error: error, playing }, { games }) {
  const isMeasured = games - playing >= FEWEST_FOR_AN_ERROR && error >= 0.005;
  return score.toFixed(2) + (isMeasured ? ` ± ${error.toFixed(2)}` : "");
}

export function scoringWords({ games, rules }) {
  return [
    "A score is the average number of guesses, so the lowest leads. ",
    `A game counts ${rules.max_guesses + 1} unless it has been won. `,
    games < FEWEST_FOR_AN_ERROR
      ? `With only ${plural(games, "game")}, luck may decide the order.`
      : "After ± is the error: scores less than three errors apart may differ by luck alone. " +
        `It shows once ${FEWEST_FOR_AN_ERROR} games are played, unless all count the same.`,
  ];
}

export const playedWords = ({ games, you }) =>
  `${games - you.playing} of ${plural(games, "game")} played`;
