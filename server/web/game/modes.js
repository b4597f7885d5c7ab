// The options that each mode adds to a game's `host` (see board/table.js). A mode may also give a
// `place` such as "Game 1 of 3", a `banner` for above the board, and `attach`, which gets the table.

import { getMatch } from "../api/calls.js";
import { challengePanel } from "../challenge/panel.js";
import { readCompetition } from "../competition/table.js";
import { contestHost } from "../contest/host.js";
import { dailyPanel } from "../daily/panel.js";
import { dailyVerdict } from "../daily/words.js";
import { roundVerdict, seatName } from "../match/words.js";
import { lastRowOf } from "../rules/seats.js";

const ONLY_TRY = "This is your only try, and it will get no rank. The code is shown.";

export async function hostForMode(game, owner, signal) {
  if (game.match_id) {
    const match = await getMatch(game.match_id);
    return {
      nameOf: (seat) => seatName(match, seat),
      verdict: (now) => roundVerdict(match, now),
      lastRow: () => lastRowOf(match, game),
    };
  }
  if (game.contest_id) return contestHost(game, owner, signal);
  if (game.challenge_id) {
    const challenge = await readCompetition("challenge", game.challenge_id);
    const { node, render } = challengePanel(game, challenge, signal);
    return { hints: false, givingUp: ONLY_TRY, panel: node, onChange: render };
  }
  if (game.mode !== "daily" || owner !== "you") return {};
  const { node, render } = dailyPanel(game, signal);
  return { panel: node, onChange: render, verdict: dailyVerdict };
}
