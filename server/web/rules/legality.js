// Why a row or custom rules may not be sent, or null if they may. The server has the last word.

import { EMPTY } from "./draft.js";
import { pegWord, plural, times } from "./words.js";

export const MOST_COLOURS = 10;

/** Of a challenge or a contest. The API does not say that one is full until it refuses an entry. */
const MOST_ENTRANTS = 1000;

export const takesEntries = ({ open, entrants }) => open && entrants < MOST_ENTRANTS;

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

export function whyNotRules(rules) {
  return whyNotPalette(rules) ?? whyNotFit(rules) ?? whyNotHardMode(rules);
}

function whyNotPalette({ palette, colors, leading_zero }) {
  if (palette === "numbers" && colors > 9) return "There are only nine digits from 1.";
  if (leading_zero !== false || palette === "digits") return null;
  return "Only the digits from 0 can have a rule about a leading zero.";
}

function whyNotHardMode({ consistent_guesses, pegs, max_copies, distinct_guesses, blanks }) {
  const mayOverfill = (max_copies ?? pegs) < pegs && !distinct_guesses;
  if (!consistent_guesses || (blanks !== "partial" && !mayOverfill)) return null;
  return "In hard mode a guess must be able to be the code, so give both the same limits.";
}

function whyNotFit({ pegs, colors, max_copies, distinct_guesses, blanks }) {
  if (distinct_guesses && max_copies !== 1) {
    return "With no repeats in a guess, the code may have none either.";
  }
  const kinds = blanks === "color" ? colors + 1 : colors;
  if (kinds > MOST_COLOURS) return "Blank counts as a colour, so choose one colour fewer.";
  if (pegs > kinds * (max_copies ?? pegs)) return "No code fits: add colours, or allow repeats.";
  return null;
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
