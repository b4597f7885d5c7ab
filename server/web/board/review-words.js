// A review's figures, in words. Costs and luck are both measured in guesses.

import { guessCount, plural } from "../rules/words.js";

/** A cost that would round to zero is still a cost, so it is not shown as 0.00. */
export const costWords = (cost) => (cost < 0.005 ? "under 0.01" : cost.toFixed(2));

export function luckWords(luck) {
  const size = Math.abs(luck).toFixed(2);
  return Number(size) === 0 ? size : `${luck > 0 ? "+" : "−"}${size}`;
}

function wonLuckWords(adjusted, { max_guesses: allowed }) {
  const about = adjusted.toFixed(1);
  const beyond = Number(about) > allowed ? ", which is more than this game allows" : "";
  return `With average luck, that play takes about ${about}${beyond}.`;
}

/** A game that was not won has no length to adjust, so this gives only the luck itself. */
function unwonLuckWords(luck) {
  const size = Math.abs(luck).toFixed(1);
  if (Number(size) === 0) return "The scores were neither lucky nor unlucky.";
  if (luck > 0) return `Lucky scores saved about ${size} guesses along the way.`;
  return `Unlucky scores added about ${size} guesses to the search.`;
}

/** Sums up a game. The caller puts the player in front, as in "You" + "took 3 guesses. …". */
export function luckSummary({ guesses, luck, adjusted_guesses: adjusted }, { status, rules }) {
  const count = guessCount(guesses.length);
  const result = status === "won" ? `took ${count}.` : `made ${count} without cracking the code.`;
  if (luck === null) return `${result} Luck is not measured on a board this large.`;
  return `${result} ${adjusted === null ? unwonLuckWords(luck) : wonLuckWords(adjusted, rules)}`;
}

/** Never praises a game as a whole unless every row was judged. */
export function costSummary({ guesses: { length: rows }, judged, cost }) {
  if (judged === 0) return "No row could be judged, because too many codes were still possible.";
  const wasted = `${costWords(cost)} guesses on average, compared with the solver’s`;
  if (judged === rows) {
    if (cost === 0) return "Every row was as good as the solver’s.";
    return `${rows === 1 ? "This row wastes" : "These rows waste"} ${wasted}.`;
  }
  const part = `Only ${judged} of the ${plural(rows, "row")} could be judged`;
  if (cost === 0) return `${part}, so the review cannot say how good the whole game was.`;
  return `${part}. ${judged === 1 ? "It wastes" : "They waste"} ${wasted}.`;
}
