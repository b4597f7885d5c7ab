// Restarting. An old game's end shows the code, so it stays out of sight while the new one lasts.

import { getGame, listOwn, restart } from "../api/calls.js";
import { untilAnswered } from "../api/retries.js";
import { ensurePlayer } from "../player/account.js";
import { amendNote, noteOf } from "../stored/games.js";
import { playerToken } from "../stored/player.js";
import { confirmed } from "../ui/confirm.js";
import { onTrouble } from "../ui/connection.js";
import { el } from "../ui/dom.js";
import { report } from "../ui/trouble.js";

/** Asks the player, and leaves the rest to `restartingStage`, which a reload does not interrupt. */
export async function askToRestart(table, reload) {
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

/** A game that was played on since, perhaps on another device, is not restarted unasked. */
export function isRestarting(game) {
  const { restartAt } = noteOf(game);
  return (
    restartAt === game.version || (game.status === "resigned" && restartAt + 1 === game.version)
  );
}

function noGamesIfUnknown(error) {
  if (error.code !== "unauthorized") throw error;
  return { items: [] };
}

/** The game in play that restarts of this one have led to. */
export async function successorOf(game) {
  if (game.status !== "resigned" || !playerToken()) return null;
  const { items } = await listOwn("games", { limit: 50 }, playerToken()).catch(noGamesIfUnknown);
  const after = ({ id }) =>
    items.filter((each) => each.restarted_from === id).flatMap((each) => [each, ...after(each)]);
  return after(game).find((each) => each.status === "playing") ?? null;
}

async function seeThrough(game, signal, reload) {
  const ask = async (failures) => {
    const now = failures ? await getGame(game.id) : game;
    return (await successorOf(now)) ?? restart(game.id, await ensurePlayer());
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

export function restartingStage(game, signal, reload) {
  seeThrough(game, signal, reload);
  return el("section.panel.stage", el("h1", "Restarting…"));
}

export function restartedStage(successor) {
  return el(
    "section.panel.stage",
    el("h1", "This game was restarted"),
    el("p.muted", "Its code stays hidden here while you are playing it again."),
    el("a.button.primary", { href: `#/game/${successor.id}` }, "Carry on"),
  );
}
