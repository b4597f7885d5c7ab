// Setting a challenge.

import { createChallenge, listVariants } from "../api/calls.js";
import { codeChooser } from "../board/chooser.js";
import { competitionForm, setupField } from "../maker/form.js";
import { lengthSelect } from "../maker/times.js";
import { field, select, submitButton } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";

const HOW = "One code, and one try each for all who get the link, whenever they like.";
const SET = "Set the challenge";
const CODES = [
  ["random", "Random: I play too"],
  ["chosen", "I choose it"],
];

const create = async (body, token) => `#/challenge/${(await createChallenge(body, token)).id}`;

function challengeForm(variants, signal) {
  const [setup, hours, code] = [setupField(variants), lengthSelect(), select(CODES)];
  const [submit, ending] = [submitButton(SET), el("div.stack")];
  let chooser = null;
  const makeWith = (secret) => make({ secret, hours: Number(hours.value) });
  const { node, make } = competitionForm(
    {
      kind: "challenge",
      setup,
      fields: el("div.fields", field("Open for", hours), field("The code", code)),
      ending,
      controls: { hours, code },
      create,
      onSubmit: () => (chooser ? chooser.editor.focus() : makeWith(null)),
    },
    signal,
  );

  /** Ends the form with a row in which to choose the code, or else with a button. */
  function render() {
    // The API lists the pegs of named variants only, so custom rules always get a random code.
    const variant = variants.find(({ name }) => name === setup.control.value);
    code.disabled = !variant;
    if (!variant) code.value = "random";
    chooser = code.value === "chosen" && codeChooser(variant, SET, makeWith, signal);
    fill(ending, chooser ? chooser.node : submit);
  }

  for (const control of [setup.control, code]) control.addEventListener("change", render);
  render();
  return node;
}

export async function newChallengeScreen({ signal }) {
  return el(
    "section.panel.narrow",
    el("h1", "Set a challenge"),
    el("p.muted", HOW),
    challengeForm(await listVariants(), signal),
  );
}
