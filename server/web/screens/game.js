// A game on its own: solo, daily, a try at a challenge, or a look back at one round of a match.

import { createGame, getChallenge, getGame, getMatch, restart } from "../api/calls.js";
import { willPass } from "../api/http.js";
import { watch } from "../api/watch.js";
import { Table } from "../board/table.js";
import { followChallenge, standings } from "../challenge/standings.js";
import { dailyPanel } from "../daily/panel.js";
import { roundVerdict, seatName } from "../match/words.js";
import { dateWords } from "../rules/time.js";
import { boardWords, variantTitle } from "../rules/words.js";
import { amendNote } from "../stored/games.js";
import { ensurePlayer, playerToken } from "../stored/player.js";
import { confirmed } from "../ui/confirm.js";
import { onTrouble } from "../ui/connection.js";
import { button } from "../ui/controls.js";
import { chip, el, fill, go } from "../ui/dom.js";
import { report } from "../ui/trouble.js";
import { isRestarting, restartingScreen } from "./restarting.js";

const standsAlone = (game) => ["solo", "daily"].includes(game.mode);

/** "anyone" if the game has no player, "you", or null if it is for others to play. */
async function whoPlays(game) {
  if (game.mode === "match") return null;
  if (game.may_play) return "anyone";
  return playerToken() && (await getGame(game.id, playerToken())).may_play ? "you" : null;
}

function rankWords({ ranked, hinted }, player) {
  if (hinted) return "Hinted · unranked";
  if (!ranked) return "Unranked";
  return player === "anyone" ? "Unranked: it has no player" : "Ranked";
}

function chips(game, player) {
  const back = (kind, id) => id && el("a.chip", { href: `#/${kind}/${id}` }, `Back to the ${kind}`);
  return [
    game.mode === "daily" && chip(`Daily code · ${dateWords(game.date)}`),
    back("match", game.match_id),
    back("challenge", game.challenge_id),
    !player && !game.match_id && chip("Another player’s game: you can only watch"),
    player && standsAlone(game) && chip(rankWords(game, player)),
  ];
}

function afterwards({ id, variant, rules }, signal) {
  const open = (game) => go(`#/game/${game.id}`, signal);
  const another = async () => open(await createGame({ variant, rules }, await ensurePlayer()));
  const again = async () => open(await restart(id, playerToken()));
  return [
    button("New game", another, { kind: "primary" }),
    button("Same code", again, { picture: "restart" }),
  ];
}

async function startOver(table, reload) {
  // Another window may have played since this one last looked.
  await table.moves.read();
  const { game, editor } = table;
  if (game.status !== "playing") return;
  if (game.guesses.length === 0 && !game.hinted) return editor.edit((draft) => draft.fill([]));
  const loss =
    game.mode === "daily" ? "This spends your one try at the date" : "This game is given up";
  const consequence = `${loss}, and an unranked game starts with the same code.`;
  if (!(await confirmed("Restart?", consequence, "Restart"))) return;
  amendNote(game, { restartAt: game.version });
  await reload();
}

/** What the game's mode adds to its table's host. */
async function hostForMode(game, player, signal) {
  if (game.match_id) {
    const match = await getMatch(game.match_id);
    return { nameOf: (seat) => seatName(match, seat), verdict: (now) => roundVerdict(match, now) };
  }
  if (game.challenge_id) {
    const table = el("div");
    const challenge = await getChallenge(game.challenge_id, playerToken());
    followChallenge(challenge, (now) => fill(table, standings(now)), signal);
    return { hints: false, panel: el("section.panel", el("h2", "Challenge"), table) };
  }
  if (game.mode !== "daily" || player !== "you") return {};
  const { node, render } = dailyPanel(game, signal);
  return { panel: node, onChange: render };
}

/** A player's own game moves on only in another tab or on another device, and so not in sight. */
function keepUp(table, player, signal) {
  const goesOn = ({ status }) => status === "playing";
  const catchUp = () => {
    if (document.hidden || !goesOn(table.game)) return;
    // The player asked for nothing, so a passing failure can wait for their next move.
    table.moves.read().catch((error) => willPass(error) || report(error));
  };
  if (player) {
    document.addEventListener("visibilitychange", catchUp, { signal });
    addEventListener("focus", catchUp, { signal });
  } else {
    const options = { goesOn, onChange: (game) => table.update(game), onTrouble, signal };
    watch(`/games/${table.game.id}`, table.game, options).catch(report);
  }
}

export async function gameScreen({ id, signal, reload }) {
  const game = await getGame(id);
  if (isRestarting(game)) return restartingScreen(game, { signal, reload });
  const player = await whoPlays(game);
  const { onChange, ...ofMode } = await hostForMode(game, player, signal);
  const restartable = player && standsAlone(game);
  const badges = el("div.chips", chips(game, player));
  const host = {
    mayPlay: () => Boolean(player),
    tokenFor: playerToken,
    hints: true,
    tools: restartable && button("Restart", () => startOver(table, reload), { picture: "restart" }),
    afterwards: () => restartable && afterwards(game, signal),
    onChange(now) {
      fill(badges, chips(now, player));
      onChange?.(now);
    },
    ...ofMode,
  };
  const table = new Table(game, host, signal);
  keepUp(table, player, signal);
  const about = el("p.muted", boardWords(game.rules));
  const title = el("div.title", el("h1", variantTitle(game.variant)), about, badges);
  return el("div.stack.play", title, table.node);
}
