// What the keys do while a row is being filled.

const EDITS = new Map([
  ["ArrowLeft", (draft) => draft.moveTo(draft.cursor - 1)],
  ["ArrowRight", (draft) => draft.moveTo(draft.cursor + 1)],
  ["ArrowUp", (draft) => turnPeg(draft, 1)],
  ["ArrowDown", (draft) => turnPeg(draft, -1)],
  ["Backspace", (draft) => draft.backspace()],
  ["Delete", (draft) => draft.remove()],
]);

function turnPeg({ choices, row, cursor }, step) {
  const now = choices.indexOf(row[cursor]);
  const next = now < 0 ? Math.min(step, 0) : (now + step) % choices.length;
  row[cursor] = choices.at(next);
}

/** The peg that a key stands for, or undefined. As on the keyboard's top row, 0 comes after 9. */
function pegFor(key, { rules, palette }) {
  if (key === "-" || key === "_") return rules.blanks === "forbidden" ? undefined : null;
  return palette.find(({ value }) => String(value % 10) === key)?.value;
}

function belongsElsewhere({ target, key, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey || target.closest("dialog, input[type=text], select"))
    return true;
  return key === "Enter" && target.matches("a, summary, button:not(.slot)");
}

function commandFor({ key, repeat }, setup, { edit, submit, hint }) {
  const peg = pegFor(key, setup);
  if (peg !== undefined) return () => edit((draft) => draft.put(peg));
  if (EDITS.has(key)) return () => edit(EDITS.get(key));
  if (key === "Enter") return submit;
  return key.toLowerCase() === "h" && !repeat ? hint : null;
}

/** The keys work wherever the focus is, for as long as `slots` is on the page. */
export function listenToKeys(slots, setup, commands, signal) {
  const onKey = (event) => {
    if (!slots.isConnected || belongsElsewhere(event)) return;
    const command = commandFor(event, setup, commands);
    if (!command) return;
    event.preventDefault();
    command();
  };
  document.addEventListener("keydown", onKey, { signal });
}
