// The end of a game: how it went, and whether it was fair.

import { checkFairness, committedText } from "../rules/fairness.js";
import { guessCount, progressWords } from "../rules/words.js";
import { el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { report } from "../ui/trouble.js";
import { codeStrip } from "./pegs.js";

const FINDINGS = {
  fair: "Checked in your browser: the code never changed, and every score was right.",
  late: "The code fits its commitment, but this browser did not see that before the end.",
  changed: "The code does not match the commitment. The server may have changed it.",
  misscored: "A score does not fit the code. The server may have changed it.",
  unchecked: "The commitment was not checked: browsers offer SHA-256 only on https or localhost.",
};

export function verdictOf({ status, guesses }) {
  if (status === "won") return `Cracked in ${guessCount(guesses.length)}!`;
  return `${progressWords(status, guesses.length)}.`;
}

function fairnessCheck(game, { commitment, early }) {
  const summary = el("summary", "Checking the commitment…");
  const node = el(
    "details.fairness",
    summary,
    el("p", "The server committed to this SHA-256:", el("code", commitment)),
    el("p", "It should be the hash of the salt and the code:", el("code", committedText(game))),
  );
  checkFairness(game, commitment).then((found) => {
    const finding = found === "fair" && !early ? "late" : found;
    node.dataset.finding = finding;
    fill(summary, icon(found === "fair" ? "check" : "warning"), el("span", FINDINGS[finding]));
  }, report);
  return node;
}

/** A `verdict` of the host's own takes the place of the usual one, and of its colour. */
export function verdictPanel(game, verdict, note, buttons) {
  return el(
    "section.panel.verdict",
    { "aria-label": "Result", "data-status": !verdict && game.status },
    el("h2", verdict || verdictOf(game)),
    codeStrip(game.secret, game),
    fairnessCheck(game, note),
    el("div.actions", buttons),
  );
}
