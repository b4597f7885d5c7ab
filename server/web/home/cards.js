// The variants to choose from, as a group of radio buttons.

import { codeStrip } from "../board/pegs.js";
import { plural, variantTitle } from "../rules/words.js";
import { el, repeat } from "../ui/dom.js";

/** The end of the palette, which is what sets one variant apart from the next. */
function sampleCode(variant) {
  const values = variant.palette.slice(-variant.rules.pegs).map((look) => look.value);
  return codeStrip(values, variant);
}

function card(name, chosen, picture, description, figures) {
  return el(
    "label.card",
    el("input.unseen", { type: "radio", name: "variant", value: name, checked: name === chosen }),
    el("b", variantTitle(name)),
    el("span.sample", { "aria-hidden": "true" }, picture),
    el("span.about", description),
    el("span.figures", figures),
  );
}

export function variantCards(variants, chosen) {
  const named = variants.map((variant) => {
    const figures = plural(variant.codes, "code");
    return card(variant.name, chosen, sampleCode(variant), variant.description, figures);
  });
  const covers = el(
    "span.strip",
    { "--count": 4 },
    repeat(4, () => el("span.cover", "?")),
  );
  const custom = card(
    "custom",
    chosen,
    covers,
    "Your own board, repeats and blanks.",
    "Up to 10 pegs",
  );
  return el("fieldset.cards", el("legend.unseen", "Variant"), named, custom);
}
