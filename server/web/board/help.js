// The rules of this game, and how to play it by hand or by keyboard.

import { keyMeanings, pegMark, ruleSentences } from "../rules/words.js";
import { el } from "../ui/dom.js";
import { hintKey } from "./keyboard.js";

function shortcuts(game, hints) {
  const { rules, palette } = game;
  const [first, last] = [palette[0], palette.at(-1)].map(({ value }) => pegMark(value, game));
  return [
    [[`${first}–${last === "10" ? 9 : last}`], "place a peg"],
    last === "10" && [["0"], "place peg 10"],
    rules.blanks !== "forbidden" && [["-"], "a blank"],
    [["←", "→"], "move"],
    [["↑", "↓"], "change the peg"],
    [["Backspace"], "clear"],
    [["Enter"], "submit"],
    hints && [[hintKey(game)], "hint"],
  ].filter(Boolean);
}

export function helpPanel(game, hints) {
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
    el("ul.lines", Object.entries(keyMeanings(game)).map(meaning)),
    el("p.muted", ruleSentences(game.rules).join(" ")),
    el(
      "p.muted",
      "Tap a slot and then a peg. Double-tap a slot to clear it. ",
      "Tap a played peg to use it again.",
      game.ranked && " A hint or a restart makes the game unranked.",
    ),
    el("ul.shortcuts", { "aria-label": "Keys" }, shortcuts(game, hints).map(shortcut)),
  );
}
