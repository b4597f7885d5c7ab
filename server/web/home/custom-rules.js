// The fields of custom rules.

import { MOST_COLOURS } from "../rules/legality.js";
import { times } from "../rules/words.js";
import { field, select } from "../ui/controls.js";
import { el, repeat } from "../ui/dom.js";

function numbers(lowest, highest, label = String) {
  return repeat(highest - lowest + 1, (index) => [lowest + index, label(lowest + index)]);
}

const FIELDS = [
  ["pegs", "Pegs", numbers(2, 10)],
  ["colors", "Colours", numbers(2, MOST_COLOURS)],
  ["max_guesses", "Rows", numbers(1, 50)],
  [
    "palette",
    "Palette",
    [
      ["classic", "Classic"],
      ["levels", "Levels"],
      ["symbols", "Symbols"],
      ["digits", "Digits"],
      ["numbers", "Digits from 1"],
      ["letters", "Letters"],
    ],
  ],
  [
    "max_copies",
    "A colour in the code",
    [[null, "No limit"], ...numbers(1, 9, (count) => `At most ${times(count)}`)],
  ],
  [
    "distinct_guesses",
    "A colour in a guess",
    [
      [false, "No limit"],
      [true, "At most once"],
    ],
  ],
  [
    "blanks",
    "Blanks",
    [
      ["forbidden", "Not allowed"],
      ["partial", "In guesses"],
      ["color", "As a colour"],
    ],
  ],
  [
    "leading_zero",
    "A leading zero",
    [
      [true, "Allowed"],
      [false, "Not allowed"],
    ],
  ],
  [
    "consistent_guesses",
    "Hard mode",
    [
      [false, "Off"],
      [true, "On"],
    ],
  ],
];

export function customRules(rules) {
  const fields = FIELDS.map(([name, label, choices]) => {
    const control = select(choices, rules[name]);
    return { name, node: field(label, control), read: () => choices[control.selectedIndex][0] };
  });
  return {
    node: el(
      "fieldset.panel.fields",
      el("legend.unseen", "Custom rules"),
      fields.map(({ node }) => node),
    ),
    read: () => Object.fromEntries(fields.map(({ name, read }) => [name, read()])),
  };
}
