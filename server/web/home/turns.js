// The matches in which it is the player's turn, kept live above the rest that is unfinished.

import { getTurns, turnsAfter } from "../api/opponents.js";
import { untilAnswered } from "../api/retries.js";
import { WAIT_SECONDS } from "../api/watch.js";
import { matchLine } from "../player/lines.js";
import { plural } from "../rules/words.js";
import { playerToken } from "../stored/player.js";
import { onTrouble } from "../ui/connection.js";
import { el, fillIfChanged } from "../ui/dom.js";
import { whileInSight } from "../ui/live.js";
import { speak } from "../ui/messages.js";
import { report } from "../ui/trouble.js";
import { unfinishedLines, unfinishedList } from "./unfinished.js";

function followTurns(seen, token, onChange, signal) {
  async function watch(stop) {
    async function ask(failures) {
      const now = await turnsAfter(seen, { token, signal: stop, wait: failures ? 0 : WAIT_SECONDS });
      if (JSON.stringify(now) !== JSON.stringify(seen)) await onChange(now.matches);
      seen = now;
    }
    while (!stop.aborted) await untilAnswered(ask, { signal: stop, onTrouble });
  }

  whileInSight((stop) => watch(stop).catch(report), signal);
}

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

  async function onChange(turns) {
    render(turns, await unfinishedLines());
    if (turns.length === 0 || signal.aborted) return;
    speak(`It is your turn in ${plural(turns.length, "match", "matches")}.`);
  }

  const [seen, lines] = await Promise.all([token && getTurns(token), unfinishedLines()]);
  render(seen?.matches ?? [], lines);
  if (seen) followTurns(seen, token, onChange, signal);
  return node;
}
