// Setting a challenge.

import { createChallenge, listVariants } from "../api/calls.js";
import { codeChooser } from "../board/chooser.js";
import { appearance } from "../player/naming.js";
import { HOURS } from "../rules/time.js";
import { boardWords, variantTitle } from "../rules/words.js";
import { keepFilled } from "../stored/forms.js";
import { keepSetup, lastCustomRules, lastSetup, rulesOf } from "../stored/setup.js";
import { field, form, nameInput, select, submitButton } from "../ui/controls.js";
import { el, fill, go } from "../ui/dom.js";

const SET = "Set the challenge";
const CODES = [
  ["random", "Random: I play too"],
  ["chosen", "I choose it"],
];

/** Custom rules are on offer once some have been made at home. */
function setupSelect(variants) {
  const rules = lastCustomRules();
  const names = [...variants.map(({ name }) => name), ...(rules ? ["custom"] : [])];
  const choices = names.map((name) => [name, variantTitle(name)]);
  const node = select(choices, lastSetup(variants).variant);
  const read = () => ({ variant: node.value, ...(node.value === "custom" && { rules }) });
  return { node, read };
}

/** The variant and its code, and the button or the row that calls `create(secret)`. */
function codeFields(variants, create, signal) {
  const [setup, code, submit] = [setupSelect(variants), select(CODES), submitButton(SET)];
  const [about, choosing] = [el("p.muted"), el("div.stack")];
  let chooser = null;

  function render() {
    // Only a named variant has its pegs to choose from before anything is made.
    const variant = variants.find(({ name }) => name === setup.node.value);
    code.disabled = !variant;
    if (!variant) code.value = "random";
    chooser = code.value === "chosen" && codeChooser(variant, SET, create, signal);
    fill(choosing, chooser ? chooser.node : submit);
    fill(about, boardWords(rulesOf(setup.read(), variants)));
  }

  code.addEventListener("change", render);
  setup.node.addEventListener("change", () => {
    keepSetup(setup.read());
    render();
  });
  const onSubmit = () => (chooser ? chooser.editor.focus() : create(null));
  return { setup, code, about, choosing, render, onSubmit };
}

export async function newChallengeScreen({ signal }) {
  const fields = codeFields(await listVariants(), create, signal);
  const { setup, code } = fields;
  const [label, hours] = [nameInput({}), select(HOURS, 168)];
  const player = appearance();
  const forgetForm = keepFilled("new-challenge", { label, hours, code });

  async function create(secret) {
    const body = {
      ...setup.read(),
      secret,
      label: label.value.trim() || null,
      hours: Number(hours.value),
    };
    const { id } = await createChallenge(body, await player.token());
    forgetForm();
    go(`#/challenge/${id}`, signal);
  }

  fields.render();
  return form(
    "form.panel.narrow",
    fields.onSubmit,
    el("h1", "Set a challenge"),
    el("p.muted", "One code, and one try each for all who get the link, whenever they like."),
    field("Variant", setup.node),
    fields.about,
    el("div.fields", field("Title (optional)", label), field("Open for", hours)),
    el("div.fields", field("The code", code), player.node),
    fields.choosing,
  );
}
