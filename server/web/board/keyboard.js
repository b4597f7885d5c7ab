// What the keys do while a row is being filled.

import { pegMark } from "../rules/words.js";

const EDITS = new Map([
  ["ArrowLeft", (draft) => draft.moveTo(draft.cursor - 1)],
  ["ArrowRight", (draft) => draft.moveTo(draft.cursor + 1)],
  ["ArrowUp", (draft) => draft.turn(1)],
  ["ArrowDown", (draft) => draft.turn(-1)],
  ["Backspace", (draft) => draft.backspace()],
  ["Delete", (draft) => draft.remove()],
]);

/** The peg that a key stands for, or undefined. As on the keyboard's top row, 0 comes after 9. */
function pegFor(key, setup) {
  if (key === "-" || key === "_") return setup.rules.blanks === "forbidden" ? undefined : null;
  const isFor = ({ value }) =>
    [String(value % 10), pegMark(value, setup)].includes(key.toUpperCase());
  return setup.palette.find(isFor)?.value;
}

/** H, unless that is one of the game's letters. */
export const hintKey = (setup) => (pegFor("H", setup) ? "?" : "H");

const looksLikePeg = (key, { rules }) => (rules.palette === "letters" ? /^\w$/ : /^\d$/).test(key);

function belongsElsewhere({ target, key, ctrlKey, metaKey, altKey }) {
  const takesText = target.closest("dialog, input:not([type=checkbox]), select, textarea");
  if (ctrlKey || metaKey || altKey || takesText) return true;
  return ["Enter", " "].includes(key) && target.matches("a, input, summary, button:not(.slot)");
}

function commandFor({ key, repeat }, setup, { type, edit, submit, hint }) {
  const peg = pegFor(key, setup);
  if (peg !== undefined) return () => type(peg);
  if (EDITS.has(key)) return () => edit(EDITS.get(key));
  // People type spaces between pegs, and one would press the slot that has the focus.
  if (key === " ") return () => {};
  if (repeat) return null;
  if (key === "Enter") return submit;
  if (key.toUpperCase() === hintKey(setup)) return hint;
  const leaveOut = (draft) => (draft.leftOut = `This game has no peg ${key.toUpperCase()}.`);
  return looksLikePeg(key, setup) ? () => edit(leaveOut) : null;
}

/** The keys work wherever the focus is, for as long as `slots` is on the page. */
export function listenToKeys(slots, setup, commands, signal) {
  const onKey = (event) => {
    if (!slots.isConnected || slots.closest("[inert], [hidden]") || belongsElsewhere(event)) return;
    const command = commandFor(event, setup, commands);
    if (!command) return;
    event.preventDefault();
    command();
  };
  document.addEventListener("keydown", onKey, { signal });
}
