// The rules that were chosen at home, as the form of a new match names them.

import { boardWords, variantTitle } from "../rules/words.js";
import { rulesOf } from "../stored/setup.js";
import { el } from "../ui/dom.js";

export function setupLine(setup, variants) {
  const about = ` · ${boardWords(rulesOf(setup, variants))} `;
  return el("p", el("b", variantTitle(setup.variant)), about, el("a", { href: "#/" }, "Change"));
}
