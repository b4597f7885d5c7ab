// What stands beside a try at a challenge.

import { shareBox } from "../game/share.js";
import { closingWords } from "../rules/time.js";
import { el, fill } from "../ui/dom.js";
import { challengeTable, followChallenge, lateWords } from "./standings.js";

export function challengePanel(game, challenge, signal) {
  const [closing, table, sharing] = [el("p.muted"), el("div"), el("div")];

  function renderChallenge(now) {
    fill(closing, closingWords(now), lateWords(now));
    fill(table, challengeTable(now));
  }

  function render(now) {
    sharing.hidden = now.status === "playing" || !now.may_play;
    const about = { occasion: "challenge", address: `#/challenge/${challenge.id}` };
    fill(sharing, !sharing.hidden && shareBox(now, about));
  }

  followChallenge(challenge, renderChallenge, signal);
  render(game);
  return { node: el("section.panel", el("h2", "Challenge"), closing, table, sharing), render };
}
