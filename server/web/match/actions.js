// The buttons and links under a match.

import { isDuel, rivalOf } from "../rules/seats.js";
import { el } from "../ui/dom.js";
import { exitButtons } from "./exits.js";
import { searchFormAddress } from "./words.js";

function playAgainLink(match) {
  if (match.paired) {
    return el("a.button", { href: searchFormAddress(match) }, "Find another opponent");
  }
  const href = `#/match?format=${match.format}`;
  return el("a.button", { href }, isDuel(match) ? "New duel" : "New match");
}

/** The other board's review and fairness check are on that game's own screen. */
function otherBoardLink(view) {
  if (!view.game) return null;
  const seat = rivalOf(view.seatInFront);
  const href = `#/game/${view.gameOf(seat).id}`;
  return el("a.button", { href }, "Review the other board");
}

export function matchActions(view) {
  const { status, game_ids: ids } = view.match;
  const isOver = status === "finished";
  const first = isOver ? playAgainLink(view.match) : exitButtons(view);
  if (isDuel(view.match)) return [first, isOver && otherBoardLink(view)];
  const ended = status === "playing" ? ids.slice(0, -1) : ids;
  const link = (id, index) => el("a.chip", { href: `#/game/${id}` }, `Round ${index + 1}`);
  return [first, ended.map(link)];
}
