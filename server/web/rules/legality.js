// Instant feedback on a row as it is typed: why it may not be sent, or null if it may be.
// The server checks every row again.

import { EMPTY } from "./draft.js";
import { pegWord, plural, times } from "./words.js";

export function rowPlayedAs(code, game) {
  return game.guesses.find((row) => row.guess.every((peg, place) => peg === code[place]));
}

export function whyNotGuess(draft, game) {
  const checks = [whyNotFilled, whyNotStart, whyNotDistinct, whyNotNew];
  return checks.reduce((why, check) => why ?? check(draft, game), null);
}

/** Names no colour, since a screen reader may say this aloud to the other players. */
export function whyNotSecret(draft, { rules }) {
  if (draft.row.includes(EMPTY)) return slotsToFill(draft);
  if (whyNotStart(draft, { rules })) return "The code may not start with 0.";
  if (mostCopies(draft) <= (rules.max_copies ?? rules.pegs)) return null;
  return `The code may use a ${pegWord(rules)} only ${times(rules.max_copies)}.`;
}

function whyNotFilled(draft, { rules, guesses_left }) {
  if (!draft.row.includes(EMPTY)) return null;
  if (rules.blanks !== "partial") return slotsToFill(draft);
  if (guesses_left === 1) return "On the last row, fill every slot.";
  return draft.row.every((peg) => peg === EMPTY) ? "Place at least one peg." : null;
}

function whyNotStart({ row }, { rules }) {
  return row[0] === 0 && rules.leading_zero === false ? "A guess may not start with 0." : null;
}

function whyNotDistinct(draft, { rules }) {
  if (!rules.distinct_guesses || mostCopies(draft) === 1) return null;
  return `A guess may use a ${pegWord(rules)} only once.`;
}

function whyNotNew(draft, game) {
  const earlier = rowPlayedAs(draft.code, game);
  return earlier ? `That was played in row ${earlier.number}.` : null;
}

function slotsToFill({ row }) {
  return `Fill ${plural(row.filter((peg) => peg === EMPTY).length, "more slot")}.`;
}

function mostCopies({ choices, row }) {
  return Math.max(...choices.map((choice) => row.filter((peg) => peg === choice).length));
}
