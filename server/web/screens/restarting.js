// Seeing a restart through. The old game is never shown meanwhile, since its end shows the code.

import { getGame, listOwn, restart } from "../api/calls.js";
import { untilAnswered } from "../api/persist.js";
import { amendNote, noteOf } from "../stored/games.js";
import { playerToken } from "../stored/player.js";
import { onTrouble } from "../ui/connection.js";
import { el } from "../ui/dom.js";
import { report } from "../ui/trouble.js";

/** A game that was played on since, perhaps on another device, is not restarted unasked. */
export function isRestarting(game) {
  const { restartAt } = noteOf(game);
  return (
    restartAt === game.version || (game.status === "resigned" && restartAt + 1 === game.version)
  );
}

/** The game that a restart has made, if one has. It began as the old one ended. */
async function successorOf({ status, finished_at: ended }, token) {
  if (status === "playing" || !token) return null;
  const { items } = await listOwn("games", { status: "playing" }, token);
  return items.find((game) => game.created_at === ended);
}

async function seeThrough(game, signal, reload) {
  const token = playerToken();
  const ask = async (failures) => {
    const now = failures ? await getGame(game.id) : game;
    return (await successorOf(now, token)) ?? restart(game.id, token);
  };
  try {
    const next = await untilAnswered(ask, { signal, onTrouble });
    amendNote(game, { restartAt: undefined });
    if (!signal.aborted) location.replace(`#/game/${next.id}`);
  } catch (error) {
    if (signal.aborted) return;
    amendNote(game, { restartAt: undefined });
    await reload();
    report(error);
  }
}

export function restartingScreen(game, { signal, reload }) {
  seeThrough(game, signal, reload);
  return el("section.panel.stage", el("h1", "Restarting…"));
}
