// The matches in which it is the player's turn, kept live above the rest that is unfinished.

import { TURNS, getTurns } from "../api/opponents.js";
import { matchLine } from "../player/lines.js";
import { plural } from "../rules/words.js";
import { playerToken } from "../stored/player.js";
import { el, fillIfChanged } from "../ui/dom.js";
import { follow } from "../ui/live.js";
import { speak } from "../ui/messages.js";
import { unfinishedLines, unfinishedList } from "./unfinished.js";

export async function unfinishedPanel(signal) {
  const token = playerToken();
  const [due, rest] = [el("div"), el("div")];
  const node = el("section.panel.unfinished", { "aria-label": "Unfinished" }, due, rest);

  function render(turns, lines) {
    const others = lines.filter(({ id }) => !turns.some((match) => match.id === id));
    const list = el("ul.things", { "aria-label": "Your turn" }, turns.map(matchLine));
    fillIfChanged(due, el("div", turns.length > 0 && [el("h2", "Your turn"), list]));
    fillIfChanged(rest, el("div", unfinishedList(others.map(({ line }) => line))));
    due.hidden = turns.length === 0;
    rest.hidden = others.length === 0;
    node.hidden = due.hidden && rest.hidden;
  }

  async function onChange({ matches }) {
    const turns = playerToken() ? matches : [];
    render(turns, await unfinishedLines());
    if (turns.length === 0 || signal.aborted) return;
    speak(`It is your turn in ${plural(turns.length, "match", "matches")}.`);
  }

  const [seen, lines] = await Promise.all([token && getTurns(token), unfinishedLines()]);
  render(seen?.matches ?? [], lines);
  if (seen) follow(TURNS, seen, { goesOn: playerToken, onChange }, signal);
  return node;
}
