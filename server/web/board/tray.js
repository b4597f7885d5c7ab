// The tray under a row: the pegs to fill it from, and the buttons that erase and send.

import { choicesOf } from "../rules/draft.js";
import { pegLabel } from "../rules/words.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { peg } from "./pegs.js";

/** `put(peg, how)` and `edit(change, how)` are the editor's. */
export function tray(setup, { put, edit }, reason, submitButton) {
  // A press by keyboard has no click count. It keeps the focus, ready for the next press.
  // No press scrolls, or the next tap would land on another peg.
  const key = (selector, label, run, picture) => {
    const onclick = (event) => run({ focus: event.detail > 0, scroll: false });
    return el(selector, { type: "button", "aria-label": label, title: label, onclick }, picture);
  };
  const choices = choicesOf(setup).map((value) =>
    key("button.choice", pegLabel(value, setup), (how) => put(value, how), peg(value, setup)),
  );
  const backspace = (how) => edit((draft) => draft.backspace(), how);
  const erase = key("button.button", "Erase", backspace, icon("erase"));
  const columns = choices.length > 7 ? Math.ceil(choices.length / 2) : choices.length;
  const layout = { "--count": choices.length, "--columns": columns };
  return el(
    "div.tray",
    el("div.choices", { role: "group", "aria-label": "Pegs", ...layout }, choices),
    el("div.send", reason, el("div.actions", erase, submitButton)),
  );
}
