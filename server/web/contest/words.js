// A contest in words.

import { plural, variantTitle } from "../rules/words.js";
import { named } from "../ui/dom.js";

export const contestTitle = ({ label, variant }) =>
  label ? named(label) : `${variantTitle(variant)} contest`;

const isAdjusted = (contest) => contest.rank_by === "adjusted_score";

/** The name of the figure that a contest ranks by. */
export const scoreName = (contest) => (isAdjusted(contest) ? "Adjusted score" : "Score");

/** The figure that the contest ranks an entry by, and its error. A single game has no error. */
export function scoreWithError(contest, entry) {
  const [score, error] = isAdjusted(contest)
    ? [entry.adjusted_score, entry.adjusted_error]
    : [entry.score, entry.standard_error];
  return score.toFixed(2) + (error === null ? "" : ` ± ${error.toFixed(2)}`);
}

/** An error is measured from an entry's own games, so with fewer than this it is rough. */
const ENOUGH_GAMES = 10;

export function scoringWords(contest) {
  const { games, rules } = contest;
  return [
    isAdjusted(contest)
      ? "An adjusted score is the average number of guesses with luck taken out, so the lowest leads." +
        " Good luck adds to a game's guesses, and bad luck subtracts from them."
      : "A score is the average number of guesses, so the lowest leads.",
    ` A game counts ${rules.max_guesses + 1} unless it has been won.`,
    games > 1 &&
      " After ± is the error: scores less than three errors apart may differ by luck alone.",
    games < ENOUGH_GAMES &&
      ` With only ${plural(games, "game")}, luck may decide the order, however small an error looks.`,
  ];
}

export const playedWords = ({ games, you }) =>
  `${games - you.playing} of ${plural(games, "game")} played`;
