// The form that makes a contest or a challenge. Each screen adds the fields that are its own.

import { appearance } from "../player/naming.js";
import { boardWords } from "../rules/words.js";
import { keepFilled } from "../stored/forms.js";
import { keepSetup, lastCustomRules, lastSetup, rulesOf } from "../stored/setup.js";
import { field, form, nameInput, variantSelect } from "../ui/controls.js";
import { el, fill, go } from "../ui/dom.js";

/** The choice of a variant. Custom rules are offered once the player has made some at home. */
export function setupField(variants) {
  const rules = lastCustomRules();
  const offered = rules ? [...variants, { name: "custom" }] : variants;
  const [control, about] = [variantSelect(offered, lastSetup(variants).variant), el("p.muted")];
  const read = () => ({ variant: control.value, ...(control.value === "custom" && { rules }) });
  const render = () => fill(about, boardWords(rulesOf(read(), variants)));
  control.addEventListener("change", () => {
    keepSetup(read());
    render();
  });
  return { control, about, read, render };
}

/**
 * Builds the form. It keeps what is typed in it until something has been made.
 *
 * - `kind` is "contest" or "challenge", and `setup` is a `setupField`.
 * - `fields` are the screen's own, which come below the variant, and `ending` comes last.
 * - `controls` are the inputs of those fields, by the names under which they are stored.
 * - `create(body, token, choices)` sends the request, and resolves to the address to open.
 * - `onSubmit()` is called when the form is submitted, and should call the returned `make`.
 */
export function competitionForm(options, signal) {
  const { kind, setup, fields, ending, create, onSubmit } = options;
  const [label, player] = [nameInput({}), appearance()];
  const controls = { label, ...options.controls };
  const forgetForm = keepFilled(`new-${kind}`, controls);
  setup.render();

  /** `own` has the fields of the request that the screen adds. */
  async function make(own) {
    const body = { ...setup.read(), label: label.value.trim() || null, ...own };
    const choices = [setup.read(), ...Object.values(controls).map(({ value }) => value)];
    const address = await create(body, await player.token(), choices);
    forgetForm();
    go(address, signal);
  }

  const node = form(
    "form.stack",
    onSubmit,
    el("div.fields", field("Title (optional)", label), player.node),
    field("Variant", setup.control),
    setup.about,
    fields,
    ending,
  );
  return { node, make };
}
