// What a hint says: how many codes still fit, what each slot can hold, and a guess to try.

import { plural } from "../rules/words.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { codeStrip } from "./pegs.js";

export const HINT_WANTED = { strategy: "best", limit: 6 };

/** Safe to say aloud: even when one code is left, it is not named. */
export function hintWords({ remaining }) {
  return `${plural(remaining, "code still fits", "codes still fit")}.`;
}

function possibleList({ possible }, game) {
  const line = (values, index) =>
    el("li", el("span.muted", `Slot ${index + 1}`), codeStrip(values, game));
  return [el("h3", "What each slot can hold"), el("ul.lines", possible.map(line))];
}

function candidateList({ candidates }, game) {
  const line = (code) => el("li", codeStrip(code, game));
  return [el("h3", "It is one of these"), el("ul.candidates", candidates.map(line))];
}

export function hintPanel(hint, game, use) {
  const guess = hint.code ?? hint.suggestion?.guess;
  const listed = hint.remaining === hint.candidates.length;
  return el(
    "section.panel.hint",
    { "aria-label": "Hint" },
    el("h2", hintWords(hint)),
    guess &&
      el(
        "div.spread",
        codeStrip(guess, game),
        button("Try this", () => use(guess)),
      ),
    !hint.code && (listed ? candidateList(hint, game) : possibleList(hint, game)),
  );
}
