// A contest as an entrant or a spectator sees it: the way in, and its live table.

import { nextGameId } from "../api/contests.js";
import { guestNaming } from "../competition/entering.js";
import { readCompetition } from "../competition/table.js";
import { ownPart } from "../contest/entry.js";
import { contestTable } from "../contest/standings.js";
import { contestTitle } from "../contest/words.js";
import { closingWords } from "../rules/time.js";
import { boardWords, plural, variantTitle } from "../rules/words.js";
import { playerToken } from "../stored/player.js";
import { linkBox } from "../ui/copy.js";
import { el, fill, named } from "../ui/dom.js";

/** Opens a game in this screen's place, so that Back does not lead to it again. */
function giveWayTo(gameId, signal) {
  signal.throwIfAborted();
  location.replace(`#/game/${gameId}`);
  return new Promise((resolve) => signal.addEventListener("abort", () => resolve(null)));
}

function contestPanel(contest, { query, signal, reload }) {
  const { id, variant, rules, games, maker, yours, needs_ticket: needsTicket } = contest;
  const [title, closing] = [el("h1"), el("span")];
  const [own, naming] = [ownPart(contest, query.ticket, signal), guestNaming(reload)];
  const invitation = el(
    "div.stack",
    el("h2", needsTicket ? "Let others watch" : "Invite others"),
    linkBox(`#/contest/${id}`, "plain"),
  );

  function render(now) {
    fill(title, contestTitle(now));
    fill(closing, closingWords(now));
    own.render(now);
    naming.render(now);
    invitation.hidden = now.closed;
  }

  return el(
    "section.panel.narrow",
    title,
    el("p", el("b", variantTitle(variant)), ` · ${plural(games, "game")} · ${boardWords(rules)}`),
    el("p.muted", "Made by ", named(maker), ". ", closing),
    yours && el("a.button", { href: `#/manage/${id}` }, "Manage the contest"),
    own.node,
    naming.node,
    contestTable(contest, render, signal),
    invitation,
  );
}

export async function contestScreen({ id, query, signal, reload }) {
  const contest = await readCompetition("contest", id);
  if (query.next) {
    const { open, you, your_trial_id: trialId } = contest;
    const gameId = open && you?.playing && (await nextGameId(trialId, playerToken()));
    if (gameId) return giveWayTo(gameId, signal);
    signal.throwIfAborted();
    history.replaceState(null, "", `#/contest/${id}`);
  }
  return contestPanel(contest, { query, signal, reload });
}
