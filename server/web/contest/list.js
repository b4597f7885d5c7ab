// The contests that the player made or entered.

import { listOwn } from "../api/calls.js";
import { plural } from "../rules/words.js";
import { playerToken } from "../stored/player.js";
import { el } from "../ui/dom.js";
import { loaded } from "../ui/loaded.js";
import { paged } from "../ui/paged.js";
import { contestTitle, playedWords } from "./words.js";

export function contestLine(contest) {
  const { id, yours, you, entrants, open } = contest;
  const facts = [
    yours && "Made by you",
    you && playedWords(contest),
    plural(entrants, "entrant"),
    !open && "closed",
  ];
  const link = el("a", { href: `#/contest/${id}` }, contestTitle(contest));
  return el("li", link, " ", el("span.muted", facts.filter(Boolean).join(" · ")));
}

async function lines() {
  const list = el("ul.things");
  const read = (cursor) => listOwn("contests", { cursor }, playerToken());
  const more = await paged(list, read, contestLine);
  return list.children.length ? [list, more] : el("p.muted", "You have made or entered none yet.");
}

export function ownContests() {
  return playerToken() && [el("h2", "Your contests"), loaded(lines)];
}
