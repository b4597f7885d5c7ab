// The contests that the player made or entered.

import { listOwn } from "../api/calls.js";
import { contestLine } from "../player/lines.js";
import { playerToken } from "../stored/player.js";
import { el } from "../ui/dom.js";
import { loaded } from "../ui/loaded.js";
import { paged } from "../ui/paged.js";

async function lines() {
  const list = el("ul.things");
  const read = (cursor) => listOwn("contests", { cursor }, playerToken());
  const more = await paged(list, read, contestLine);
  return list.children.length ? [list, more] : el("p.muted", "You have made or entered none yet.");
}

export function ownContests() {
  return playerToken() && [el("h2", "Your contests"), loaded(lines)];
}
