// The rules of this game, and how to play it by hand or by keyboard.

import { keyMeanings, ruleSentences } from "../rules/words.js";
import { el } from "../ui/dom.js";

function shortcuts({ rules, palette }) {
  const last = palette.at(-1).value;
  return [
    [[`${palette[0].value}–${Math.min(last, 9)}`], "place a peg"],
    last === 10 && [["0"], "place peg 10"],
    rules.blanks !== "forbidden" && [["-"], "a blank"],
    [["←", "→"], "move"],
    [["↑", "↓"], "change the peg"],
    [["Backspace"], "clear"],
    [["Enter"], "submit"],
    [["H"], "hint"],
  ].filter(Boolean);
}

export function helpPanel(game) {
  const meaning = ([kind, text]) => el("li", el("span.keys", el(`span.key.${kind}`)), text);
  const shortcut = ([keys, does]) =>
    el(
      "li",
      keys.map((key) => el("kbd", key)),
      does,
    );
  return el(
    "section.panel.help",
    el("h2", "How to play"),
    el("ul.lines", Object.entries(keyMeanings(game.rules)).map(meaning)),
    el("p.muted", ruleSentences(game.rules).join(" ")),
    el(
      "p.muted",
      "Tap a slot and then a peg. Double-tap a slot to clear it. ",
      "Tap a played peg to use it again.",
      game.ranked && " A hint or a restart makes the game unranked.",
    ),
    el("ul.shortcuts", { "aria-label": "Keys" }, shortcuts(game).map(shortcut)),
  );
}
