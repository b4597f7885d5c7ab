// Buttons, fields and forms.

import { variantTitle } from "../rules/words.js";
import { el } from "./dom.js";
import { icon } from "./icons.js";
import { action } from "./trouble.js";

/** `kind` is "plain" or "primary"; the other options are attributes. */
export function button(label, run, { kind = "plain", picture, ...attributes } = {}) {
  const press = action(run);
  const all = { type: "button", onclick: (event) => press(event.currentTarget), ...attributes };
  return el(`button.button.${kind}`, all, picture && icon(picture), label);
}

export function form(selector, run, ...children) {
  const submit = action(run);
  const onsubmit = (event) => {
    event.preventDefault();
    submit(event.submitter);
  };
  return el(selector, { onsubmit }, children);
}

export const submitButton = (label) => el("button.button.primary", { type: "submit" }, label);
export const field = (label, control) => el("label.field", el("span", label), control);

/** `choices` are pairs of a value and its label. */
export function select(choices, chosen, attributes = {}) {
  const option = ([value, label]) => el("option", { value, selected: value === chosen }, label);
  return el("select", attributes, choices.map(option));
}

/** No `maxlength`: it counts UTF-16 units, and the server counts characters. */
export function nameInput(attributes) {
  return el("input", { type: "text", autocomplete: "off", spellcheck: "false", ...attributes });
}

export function variantSelect(variants, chosen) {
  const choices = variants.map(({ name }) => [name, variantTitle(name)]);
  return select(choices, chosen);
}
