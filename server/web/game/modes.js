// What a game's mode adds to the host of its table, and its `place` among others, if it has one.

import { getChallenge, getMatch } from "../api/calls.js";
import { challengePanel } from "../challenge/panel.js";
import { contestHost } from "../contest/host.js";
import { dailyPanel } from "../daily/panel.js";
import { dailyVerdict } from "../daily/words.js";
import { roundVerdict, seatName } from "../match/words.js";
import { lastRowOf } from "../rules/seats.js";
import { playerToken } from "../stored/player.js";

export async function hostForMode(game, owner, signal) {
  if (game.match_id) {
    const match = await getMatch(game.match_id);
    return {
      nameOf: (seat) => seatName(match, seat),
      verdict: (now) => roundVerdict(match, now),
      lastRow: () => lastRowOf(match, game),
    };
  }
  if (game.contest_id) return contestHost(game, owner);
  if (game.challenge_id) {
    const challenge = await getChallenge(game.challenge_id, playerToken());
    const { node, render } = challengePanel(game, challenge, signal);
    return { hints: false, panel: node, onChange: render };
  }
  if (game.mode !== "daily" || owner !== "you") return {};
  const { node, render } = dailyPanel(game, signal);
  return { panel: node, onChange: render, verdict: dailyVerdict };
}
