// A contest: the way in, its live table, and what its maker can do.

import { getContest, nextGameId, withEntries } from "../api/contests.js";
import { untilAnswered } from "../api/retries.js";
import { entryForm, ownPart } from "../contest/entry.js";
import { invitation } from "../contest/invitation.js";
import { contestTable } from "../contest/standings.js";
import { contestTitle } from "../contest/words.js";
import { closingWords } from "../rules/time.js";
import { boardWords, plural, variantTitle } from "../rules/words.js";
import { playerToken } from "../stored/player.js";
import { onTrouble } from "../ui/connection.js";
import { button } from "../ui/controls.js";
import { el, fill, fillIfChanged, named } from "../ui/dom.js";
import { follow } from "../ui/live.js";

/** Opens a game in this screen's place, so that Back does not lead to it again. */
function giveWayTo(gameId, signal) {
  signal.throwIfAborted();
  location.replace(`#/game/${gameId}`);
  return new Promise((resolve) => signal.addEventListener("abort", () => resolve(null)));
}

function heading(contest, closing) {
  const { variant, rules, games, maker } = contest;
  return [
    el("h1", contestTitle(contest)),
    el("p", el("b", variantTitle(variant)), ` · ${plural(games, "game")} · ${boardWords(rules)}`),
    el("p.muted", "Made by ", named(maker), ". ", closing),
  ];
}

async function contestPanel(contest, ticket, signal) {
  const { id } = contest;
  const [closing, own, table] = [el("span"), el("div.stack"), el("div.stack")];
  const [entering, inviting] = [entryForm(contest, ticket, signal), invitation(contest)];
  const more = button("Show more", showMore);
  const manage = contest.yours && el("a.button", { href: `#/manage/${id}` }, "Manage the contest");
  let wanted = 0;
  let latest = contest;

  function render(now) {
    fill(closing, closingWords(now));
    fillIfChanged(own, ownPart(now, entering));
    fill(table, el("h2", now.closed ? "Final table" : "Table"), contestTable(now));
    inviting.render(now);
    more.hidden = !now.next_cursor;
  }

  async function takeIn(now) {
    if (now.version < latest.version) return;
    latest = now;
    const read = () => withEntries(now, wanted, playerToken());
    const whole = await untilAnswered(read, { signal, onTrouble });
    if (latest === now && !signal.aborted) render(whole);
  }

  async function showMore() {
    wanted = table.querySelectorAll("tbody tr").length + 1;
    await takeIn(latest);
  }

  const parts = [manage, own, table, more, inviting.node];
  const panel = el("section.panel.narrow", heading(contest, closing), parts);
  await takeIn(contest);
  follow(`/contests/${id}`, contest, { goesOn: ({ closed }) => !closed, onChange: takeIn }, signal);
  return panel;
}

export async function contestScreen({ id, query, signal }) {
  const contest = await getContest(id, playerToken());
  if (query.next) {
    const { open, you, your_trial_id: trialId } = contest;
    const gameId = open && you?.playing && (await nextGameId(trialId, playerToken()));
    if (gameId) return giveWayTo(gameId, signal);
    signal.throwIfAborted();
    history.replaceState(null, "", `#/contest/${id}`);
  }
  return contestPanel(contest, query.ticket, signal);
}
