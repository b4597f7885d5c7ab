// The fields of custom rules. The server says whether they conflict, and what to change if so.

import { checkRules } from "../api/calls.js";
import { times } from "../rules/words.js";
import { button, field, select } from "../ui/controls.js";
import { el, fill, repeat } from "../ui/dom.js";

function numbers(lowest, highest, label = String) {
  return repeat(highest - lowest + 1, (index) => [lowest + index, label(lowest + index)]);
}

const FIELDS = [
  ["pegs", "Pegs", numbers(2, 10)],
  ["colors", "Colours", numbers(2, 10)],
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

function ruleField([name, label, choices], rules) {
  const control = select(choices, rules[name]);
  // The API has two ways to say "no limit". The one that is not listed means the first choice.
  const indexOf = (value) => Math.max(choices.findIndex(([each]) => each === value), 0);
  return {
    control,
    node: field(label, control),
    read: () => choices[control.selectedIndex][0],
    choose: (value) => (control.selectedIndex = indexOf(value)),
    describe: (value) => `“${label}” to “${choices[indexOf(value)][1]}”`,
  };
}

/** A button that makes one of the changes that the server suggested. */
function fixButton(fix, fields) {
  const changes = Object.entries(fix).map(([name, value]) => [fields.get(name), value]);
  const words = changes.map(([each, value]) => each.describe(value)).join(" and ");
  return button(`Set ${words}`, () => {
    for (const [each, value] of changes) each.choose(value);
    const [[{ control }]] = changes;
    control.focus();
    control.dispatchEvent(new Event("change", { bubbles: true }));
  });
}

/** `onChecked` is called whenever the server has answered, so that `hasConflict` may have changed. */
export function customRules(rules, onChecked) {
  const fields = new Map(FIELDS.map((each) => [each[0], ruleField(each, rules)]));
  const controls = [...fields.values()].map((each) => each.node);
  const advice = el("div.conflict", { "aria-live": "polite" });
  const legend = el("legend.unseen", "Custom rules");
  const node = el("fieldset.panel", legend, el("div.fields", controls), advice);
  const read = () => Object.fromEntries([...fields].map(([name, each]) => [name, each.read()]));
  let asked = null;
  let conflict = null;

  /** If the server cannot be asked, the rules pass here, and it checks them when play starts. */
  async function check() {
    const question = JSON.stringify(read());
    if (question === asked) return;
    asked = question;
    const answer = await checkRules(read()).catch(() => ({ conflict: null }));
    // If the player changed a field meanwhile, a later check has the answer.
    if (question !== asked) return;
    ({ conflict } = answer);
    const buttons = conflict?.fixes.map((fix) => fixButton(fix, fields));
    fill(advice, conflict && [el("p", conflict.reason), el("div.actions", buttons)]);
    const isEditing = node.contains(document.activeElement);
    if (conflict && isEditing) advice.scrollIntoView({ block: "nearest" });
    onChecked();
  }

  /** Shows the fields and checks them while Custom is the chosen variant, and otherwise hides them. */
  function setChosen(isChosen) {
    node.hidden = !isChosen;
    if (isChosen) check();
  }

  return { node, read, setChosen, hasConflict: () => conflict !== null };
}
