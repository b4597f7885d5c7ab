// A daily result to pass on. It holds scores and no guess, so it says nothing of any peg.

import { variantTitle } from "../rules/words.js";
import { copyBox, linkTo } from "../ui/copy.js";
import { el } from "../ui/dom.js";
import { dailyAddress } from "./play.js";

/** The link is to the date and not to the game, which would show the code. */
function resultText({ variant, date, status, hinted, guesses, rules }) {
  const keys = ({ black, white }) =>
    "⚫".repeat(black) + "⚪".repeat(white) + "·".repeat(rules.pegs - black - white);
  const rows = `${status === "won" ? guesses.length : "X"}/${rules.max_guesses}`;
  return [
    `Codebreaker ${variantTitle(variant)} ${date}: ${rows}${hinted ? ", with a hint" : ""}`,
    ...guesses.map(keys),
    linkTo(dailyAddress(variant, date)),
  ].join("\n");
}

export function shareBox(game) {
  const attributes = { readonly: true, rows: 3, "aria-label": "Result to share" };
  return copyBox(el("textarea", attributes, resultText(game)), "Share");
}
