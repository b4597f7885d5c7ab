// Whose a game is, and the chips that say so.

import { getGameAsNobody } from "../api/calls.js";
import { dateWords } from "../rules/time.js";
import { playerToken } from "../stored/player.js";
import { chip, el } from "../ui/dom.js";

export const standsAlone = (game) => ["solo", "daily"].includes(game.mode);

/** "you", "others", or "nobody", whose games anyone may play. */
export async function ownerOf(game) {
  if (game.mode === "match" || !game.may_play) return "others";
  if (game.challenge_id || game.contest_id) return "you";
  return playerToken() && !(await getGameAsNobody(game.id)).may_play ? "you" : "nobody";
}

function rankWords({ ranked, hinted }, owner) {
  if (hinted) return "Hinted · unranked";
  if (!ranked) return "Unranked";
  return owner === "nobody" ? "Unranked: it has no player" : "Ranked";
}

export function chips(game, owner) {
  const back = (kind, id) => id && el("a.chip", { href: `#/${kind}/${id}` }, `Back to the ${kind}`);
  return [
    game.mode === "daily" && chip(`Daily code · ${dateWords(game.date)}`),
    back("match", game.match_id),
    back("challenge", game.challenge_id),
    back("contest", game.contest_id),
    owner === "others" && !game.match_id && chip("Another player’s game: you can only watch"),
    owner !== "others" && standsAlone(game) && chip(rankWords(game, owner)),
  ];
}
