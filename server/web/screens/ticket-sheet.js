// A sheet to print and cut up, with a slip for each unused ticket of a contest.

import { getContest } from "../api/contests.js";
import { contestTitle } from "../contest/words.js";
import { outsiderPanel } from "../maker/outsider.js";
import {
  canHandOut,
  elsewhereWords,
  isElsewhere,
  readTickets,
  ticketTitle,
} from "../maker/tickets.js";
import { timeWords } from "../rules/time.js";
import { plural } from "../rules/words.js";
import { playerToken } from "../stored/player.js";
import { button } from "../ui/controls.js";
import { linkTo, loopbackWarning } from "../ui/copy.js";
import { el, named } from "../ui/dom.js";

/** Shows a ticket in groups of four. The gaps are not spaces, so a copy of it has none. */
const grouped = (ticket) => ticket.match(/.{1,4}/g).map((group) => el("span", group));

function slip(contest, ticket) {
  const when = contest.open
    ? `Open until ${timeWords(contest.closes_at)}`
    : `Opens ${timeWords(contest.opens_at)}`;
  return el(
    "li.slip",
    el("h2", named(ticketTitle(ticket))),
    el("p.muted", contestTitle(contest), ticket.name && ` · Ticket ${ticket.number}`, ` · ${when}`),
    el("p", "Go to ", el("code.address", linkTo(`#/contest/${contest.id}`))),
    el("p", "Type this ticket ", el("code.ticket", grouped(ticket.ticket))),
  );
}

function aboutWords({ closed }, count) {
  if (closed) return "This contest has closed, so its tickets no longer work.";
  if (count === 0) return "There are no unused tickets to print.";
  return `${plural(count, "slip")}, one for each unused ticket. Cut along the dashed lines.`;
}

export async function ticketSheetScreen({ id }) {
  const contest = await getContest(id, playerToken());
  if (!contest.yours) return outsiderPanel(contest);
  const tickets = contest.closed ? [] : await readTickets(contest);
  const [held, missing] = [tickets.filter(canHandOut), tickets.filter(isElsewhere).length];
  const slips = held.map((ticket) => slip(contest, ticket));
  return el(
    "div.stack.sheet",
    el(
      "header.panel",
      el("h1", "Tickets for ", contestTitle(contest)),
      el("p", aboutWords(contest, held.length)),
      missing > 0 && el("p.muted", elsewhereWords(missing)),
      held.length > 0 && loopbackWarning("These links work"),
      el(
        "div.actions",
        held.length > 0 && button("Print", () => print(), { kind: "primary", picture: "print" }),
        el("a.button", { href: `#/manage/${id}` }, "Back to the contest"),
      ),
    ),
    el("ol.slips", { "aria-label": "Slips" }, slips),
  );
}
