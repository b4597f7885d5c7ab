// Setting a challenge.

import { createChallenge, listVariants } from "../api/calls.js";
import { codeChooser } from "../board/chooser.js";
import { setupLine } from "../ui/setup-line.js";
import { appearance } from "../player/naming.js";
import { markChosen } from "../stored/challenges.js";
import { keepFilled } from "../stored/forms.js";
import { lastSetup } from "../stored/setup.js";
import { field, form, nameInput, select, submitButton } from "../ui/controls.js";
import { el, go } from "../ui/dom.js";

const SET = "Set the challenge";
const HOURS = [
  [1, "An hour"],
  [24, "A day"],
  [168, "A week"],
  [720, "30 days"],
];
const CODES = [
  ["random", "Random: I play too"],
  ["chosen", "I choose it"],
];

export async function newChallengeScreen({ signal }) {
  const variants = await listVariants();
  const setup = lastSetup(variants);
  // Only a named variant has its pegs to choose from before anything is made.
  const variant = variants.find(({ name }) => name === setup.variant);
  const [label, hours] = [nameInput({}), select(HOURS, 168)];
  const code = select(variant ? CODES : CODES.slice(0, 1));
  const player = appearance();
  const submit = submitButton(SET);
  const chooser = variant && codeChooser(variant, SET, create, signal);
  const forgetForm = keepFilled("new-challenge", { label, hours, code });

  async function create(secret) {
    const body = {
      ...setup,
      secret,
      label: label.value.trim() || null,
      hours: Number(hours.value),
    };
    const { id } = await createChallenge(body, await player.token());
    if (secret) markChosen(id);
    forgetForm();
    go(`#/challenge/${id}`, signal);
  }

  function render() {
    submit.hidden = code.value === "chosen";
    if (chooser) chooser.node.hidden = !submit.hidden;
  }

  code.addEventListener("change", render);
  render();
  return form(
    "form.panel.narrow",
    () => (submit.hidden ? chooser.editor.focus() : create(null)),
    el("h1", "Set a challenge"),
    el("p.muted", "One code, and one try each for all who get the link, whenever they like."),
    setupLine(setup, variants),
    el("div.fields", field("Title (optional)", label), field("Open for", hours)),
    el("div.fields", field("The code", code), player.node),
    chooser?.node,
    submit,
  );
}
