// The rules that were chosen at home, as another screen names them.

import { boardWords, variantTitle } from "../rules/words.js";
import { rulesOf } from "../stored/setup.js";
import { el } from "./dom.js";

export function setupLine(setup, variants) {
  const about = ` · ${boardWords(rulesOf(setup, variants))} `;
  return el("p", el("b", variantTitle(setup.variant)), about, el("a", { href: "#/" }, "Change"));
}
