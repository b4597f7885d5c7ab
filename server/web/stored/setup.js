// The variant and the custom rules last chosen, in the form that the API takes.

import { isText, recall, remember } from "./storage.js";

const hasBoard = (rules) => [rules.pegs, rules.colors, rules.max_guesses].every(Number.isInteger);
const isSetup = ({ variant, rules }) => (variant === "custom" ? hasBoard(rules) : isText(variant));

export const lastCustomRules = () => recall("setup", isSetup)?.rules ?? recall("custom", hasBoard);

/** Custom rules outlast the choice of another variant. */
export function keepSetup(setup) {
  remember("custom", setup.rules ?? lastCustomRules());
  remember("setup", setup);
}

export function lastSetup(variants) {
  const setup = recall("setup", isSetup);
  if (setup?.variant === "custom") return { variant: "custom", rules: setup.rules };
  return { variant: (variants.find(({ name }) => name === setup?.variant) ?? variants[0]).name };
}

export function rulesOf({ variant, rules }, variants) {
  return rules ?? variants.find(({ name }) => name === variant).rules;
}
