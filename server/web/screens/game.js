// A game on its own: solo, daily, a try at a challenge, or a look back at one round of a match.

import { createGame, getGame, restart } from "../api/calls.js";
import { willPass } from "../api/http.js";
import { Table } from "../board/table.js";
import { hostForMode } from "../game/modes.js";
import { chips, ownerOf, standsAlone } from "../game/owner.js";
import {
  askToRestart,
  isRestarting,
  restartedStage,
  restartingStage,
  successorOf,
} from "../game/restart.js";
import { ensurePlayer } from "../player/account.js";
import { boardWords, variantTitle } from "../rules/words.js";
import { playerToken } from "../stored/player.js";
import { button } from "../ui/controls.js";
import { chip, el, fill, go } from "../ui/dom.js";
import { follow } from "../ui/live.js";
import { report } from "../ui/trouble.js";

const goesOn = ({ status }) => status === "playing";

function afterwards({ id, variant, rules }, signal) {
  const open = (game) => go(`#/game/${game.id}`, signal);
  const another = async () => open(await createGame({ variant, rules }, await ensurePlayer()));
  const again = async () => open(await restart(id, await ensurePlayer()));
  return [
    button("New game", another, { kind: "primary" }),
    button("Same code", again, { picture: "restart" }),
  ];
}

/** A player's own game moves on only in another window or on another device. */
function catchUpOnReturn(table, signal) {
  const catchUp = () => {
    if (document.hidden || !goesOn(table.game)) return;
    // The player asked for nothing, so a passing failure can wait for their next move.
    table.moves.read().catch((error) => willPass(error) || report(error));
  };
  document.addEventListener("visibilitychange", catchUp, { signal });
  addEventListener("focus", catchUp, { signal });
}

async function tableFor(game, owner, badges, { signal, reload }) {
  const mayPlay = owner !== "others";
  const restartable = mayPlay && standsAlone(game);
  const { onChange, place, ...ofMode } = await hostForMode(game, owner, signal);
  const showChips = (now) => fill(badges, place && chip(place), chips(now, owner));
  const startOver = () => askToRestart(table, reload);
  const host = {
    mayPlay: () => mayPlay,
    tokenFor: playerToken,
    hints: true,
    tools: restartable && button("Restart", startOver, { picture: "restart" }),
    afterwards: () => restartable && afterwards(game, signal),
    beforeShowing: async (now) => restartable && (await successorOf(now)) && reload(),
    onChange(now) {
      showChips(now);
      onChange?.(now);
    },
    ...ofMode,
  };
  showChips(game);
  const table = new Table(game, host, signal);
  host.attach?.(table);
  if (mayPlay) catchUpOnReturn(table, signal);
  else follow(`/games/${game.id}`, game, { goesOn, onChange: (now) => table.update(now) }, signal);
  return table;
}

export async function gameScreen({ id, signal, reload }) {
  const game = await getGame(id);
  if (isRestarting(game)) return restartingStage(game, signal, reload);
  const owner = await ownerOf(game);
  const successor = owner !== "others" && (await successorOf(game));
  if (successor) return restartedStage(successor);
  const badges = el("div.chips");
  const table = await tableFor(game, owner, badges, { signal, reload });
  const about = el("p.muted", boardWords(game.rules));
  const title = el("div.title", el("h1", variantTitle(game.variant)), about, badges);
  return el("div.stack.play", title, table.host.banner, table.node);
}
