// Describes a contest and its entries in words.

import { plural, variantTitle } from "../rules/words.js";
import { named } from "../ui/dom.js";

export const contestTitle = ({ label, variant }) =>
  label ? named(label) : `${variantTitle(variant)} contest`;

export const isAdjusted = (contest) => contest.rank_by === "adjusted_score";

/** The name of the figure that a contest ranks by. */
export const scoreName = (contest) => (isAdjusted(contest) ? "Adjusted score" : "Score");

/** The figure that the contest ranks an entry by. `rank_by` is the name of its field. */
export const scoreOf = (contest, entry) => entry[contest.rank_by];

export function scoreWords(contest, entry) {
  const margin = entry.margin === null ? "" : ` ± ${entry.margin.toFixed(2)}`;
  return scoreOf(contest, entry).toFixed(2) + margin;
}

/** Until one of an entry's games has ended, its score and rank say nothing about the entrant. */
export const hasResult = ({ games }, entry) => entry.playing < games;

export const playedWords = ({ games, you }, entry = you) =>
  `${games - entry.playing} of ${plural(games, "game")} played`;

export const VOIDED = "The contest’s maker voided your entry, so its games no longer count.";
