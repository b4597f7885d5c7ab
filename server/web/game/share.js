// A result to pass on. It holds scores and no guess, so it says nothing of any peg.

import { variantTitle } from "../rules/words.js";
import { copyBox, linkTo } from "../ui/copy.js";
import { el } from "../ui/dom.js";

function resultText({ variant, status, guesses, rules }, { occasion, remark, address }) {
  const keys = ({ black, white }) =>
    "⚫".repeat(black) + "⚪".repeat(white) + "·".repeat(rules.pegs - black - white);
  const rows = `${status === "won" ? guesses.length : "X"}/${rules.max_guesses}`;
  return [
    `Codebreaker ${variantTitle(variant)} ${occasion}: ${rows}${remark ? `, ${remark}` : ""}`,
    ...guesses.map(keys),
    linkTo(address),
  ].join("\n");
}

/** `about.address` is where to play it, and not the game's own, which would show the code. */
export function shareBox(game, about) {
  const attributes = { readonly: true, rows: 3, "aria-label": "Result to share" };
  return copyBox(el("textarea", attributes, resultText(game, about)), "Share");
}
