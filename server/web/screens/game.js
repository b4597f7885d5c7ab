// A game on its own: solo or daily, or a look back at one round of a match.

import { createGame, getGame, getMatch, restart } from "../api/calls.js";
import { willPass } from "../api/http.js";
import { Table } from "../board/table.js";
import { boardWords, variantTitle } from "../rules/words.js";
import { markUnfinished } from "../stored/games.js";
import { playerToken } from "../stored/player.js";
import { confirmed } from "../ui/confirm.js";
import { button } from "../ui/controls.js";
import { el, fill, go } from "../ui/dom.js";
import { report } from "../ui/trouble.js";

const isOwnGame = (game) => !game.match_id && !game.trial_id;
const open = (game) => go(`#/game/${game.id}`);

function chips(game) {
  return [
    game.date && el("span.chip", `Daily code · ${game.date}`),
    game.match_id && el("a.chip", { href: `#/match/${game.match_id}` }, "Back to the match"),
    !game.ranked &&
      !game.match_id &&
      el("span.chip", game.hinted ? "Hinted · unranked" : "Unranked"),
  ];
}

function afterwards(game) {
  if (!isOwnGame(game)) return [];
  const { id, variant, rules } = game;
  return [
    button("New game", async () => open(await createGame({ variant, rules }, playerToken())), {
      kind: "primary",
    }),
    button("Same code", async () => open(await restart(id, playerToken())), { picture: "restart" }),
  ];
}

async function startOver({ game, editor }) {
  const begun = game.guesses.length > 0 || game.hinted;
  const consequence = "This game is given up, and an unranked one starts with the same code.";
  if (begun && !(await confirmed("Restart?", consequence, "Restart"))) return;
  const next = await restart(game.id, playerToken());
  // With nothing played, the server answers with the same game.
  if (next.id === game.id) editor.edit((draft) => draft.fill([]));
  else open(next);
}

/** The game may have been played on in another tab, or on another device. */
function catchUpOnReturn(table, signal) {
  const catchUp = () => {
    if (document.hidden || table.game.status !== "playing") return;
    // The player asked for nothing, so a passing failure can wait for their next move.
    table.reload().catch((error) => willPass(error) || report(error));
  };
  document.addEventListener("visibilitychange", catchUp, { signal });
}

export async function gameScreen({ id, signal }) {
  const game = await getGame(id);
  const match = game.match_id && (await getMatch(game.match_id));
  const badges = el("div.chips");
  const host = {
    mayPlay: () => !game.match_id,
    tokenFor: playerToken,
    nameOf: (seat) => match.players[seat - 1].name,
    tools: isOwnGame(game) && button("Restart", () => startOver(table), { picture: "restart" }),
    afterwards,
    onChange(now) {
      fill(badges, chips(now));
      if (isOwnGame(now)) markUnfinished(`#/game/${id}`, now.status === "playing");
    },
  };
  const table = new Table(game, host, signal);
  host.onChange(game);
  catchUpOnReturn(table, signal);
  const title = el(
    "div.title",
    el("h1", variantTitle(game.variant)),
    el("p.muted", boardWords(game.rules)),
    badges,
  );
  return el("div.stack.play", title, table.node);
}
