// A daily win that does not count, in words.

import { guessCount } from "../rules/words.js";

export function dailyRemark({ status, hinted, ranked }) {
  if (hinted) return "with a hint";
  return status === "won" && !ranked ? "after the date closed" : null;
}

export const isUncountedWin = (game) => game?.status === "won" && !game.ranked;

export function dailyVerdict(game) {
  if (!isUncountedWin(game)) return null;
  return `Cracked in ${guessCount(game.guesses.length)}, ${dailyRemark(game)}.`;
}
