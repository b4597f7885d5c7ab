// What a game's mode adds to the host of its table.

import { getChallenge, getMatch } from "../api/calls.js";
import { entrantsTable, followChallenge } from "../challenge/standings.js";
import { dailyPanel } from "../daily/panel.js";
import { roundVerdict, seatName } from "../match/words.js";
import { playerToken } from "../stored/player.js";
import { el, fill } from "../ui/dom.js";

export async function hostForMode(game, owner, signal) {
  if (game.match_id) {
    const match = await getMatch(game.match_id);
    return { nameOf: (seat) => seatName(match, seat), verdict: (now) => roundVerdict(match, now) };
  }
  if (game.challenge_id) {
    const table = el("div");
    const challenge = await getChallenge(game.challenge_id, playerToken());
    followChallenge(challenge, (now) => fill(table, entrantsTable(now)), signal);
    return { hints: false, panel: el("section.panel", el("h2", "Challenge"), table) };
  }
  if (game.mode !== "daily" || owner !== "you") return {};
  const { node, render } = dailyPanel(game, signal);
  return { panel: node, onChange: render };
}
