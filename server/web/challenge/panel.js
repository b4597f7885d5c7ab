// The panel beside a game in a challenge: the table, and the result to share.

import { shareBox } from "../game/share.js";
import { closingWords } from "../rules/time.js";
import { el, fill } from "../ui/dom.js";
import { challengeTable, lateWords } from "./standings.js";

export function challengePanel(game, challenge, signal) {
  const [closing, sharing] = [el("p.muted"), el("div")];
  const showClosing = (now) => fill(closing, closingWords(now), lateWords(now));
  const table = challengeTable(challenge, showClosing, signal);

  function render(now) {
    sharing.hidden = now.status === "playing" || !now.may_play;
    const about = { occasion: "challenge", address: `#/challenge/${challenge.id}` };
    fill(sharing, !sharing.hidden && shareBox(now, about));
  }

  render(game);
  return { node: el("section.panel", el("h2", "Challenge"), closing, table, sharing), render };
}
