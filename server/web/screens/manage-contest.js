// The maker's screen for running a contest. It is apart from the contest's table, so that a teacher
// can project the table without showing anybody's ticket.

import { getStandingsFile, getWholeContest, wholeContestPath } from "../api/makers.js";
import { untilAnswered } from "../api/retries.js";
import { contestTitle } from "../contest/words.js";
import { ticketsPanel } from "../maker/handing.js";
import { markSeen } from "../maker/making.js";
import { outsiderPanel } from "../maker/outsider.js";
import { playerList } from "../maker/players.js";
import { schedulePanel } from "../maker/schedule.js";
import { readTickets } from "../maker/tickets.js";
import { numberWords, plural, variantTitle } from "../rules/words.js";
import { playerToken } from "../stored/player.js";
import { withdrawQuestion } from "../ui/confirm.js";
import { onTrouble } from "../ui/connection.js";
import { button } from "../ui/controls.js";
import { linkBox } from "../ui/copy.js";
import { el, fillIfChanged } from "../ui/dom.js";
import { follow } from "../ui/live.js";

/** The browser needs a file's URL for a while after the click that starts its download. */
const DOWNLOAD_START_MS = 60_000;

async function download({ id, label }) {
  const href = URL.createObjectURL(await getStandingsFile(id, playerToken()));
  el("a", { href, download: `${label ?? "Contest"} results.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}

function header(contest) {
  const { id, variant, games } = contest;
  return el(
    "header.panel",
    el(
      "div",
      el("h1", contestTitle(contest)),
      el("p.muted", `${variantTitle(variant)} · ${plural(games, "game")} · Only you see this page`),
    ),
    el(
      "div.actions",
      el("a.button", { href: `#/contest/${id}` }, "See the table"),
      button("Download results (CSV)", () => download(contest), { picture: "download" }),
    ),
  );
}

function invitationPanel(id) {
  const why = el("p.muted", "This contest has no tickets, so anyone with this link may enter.");
  const node = el("section.panel", el("h2", "Invite players"), why, linkBox(`#/contest/${id}`));
  return { node, render: ({ closed }) => (node.hidden = closed) };
}

function countWords({ entrants, closed, needs_ticket: needsTicket }, tickets) {
  const verb = closed ? "entered" : `${entrants === 1 ? "has" : "have"} entered`;
  if (!needsTicket) return `${plural(entrants, "player")} ${verb}.`;
  return `${numberWords(entrants)} of ${numberWords(tickets.length)} ${verb}.`;
}

function playersPanel(id, refresh) {
  const [heading, count] = [el("h2", "Players"), el("div", { role: "status" })];
  const list = playerList(id, refresh, heading);

  function render(contest, tickets) {
    fillIfChanged(count, el("p.muted", countWords(contest, tickets)));
    list.render(contest, tickets);
  }

  return { node: el("section.panel", el("div.title", heading, count), list.node), render };
}

export async function manageContestScreen({ id, signal, reload }) {
  let contest = await getWholeContest(id, playerToken());
  if (!contest.yours) return outsiderPanel(contest);
  let tickets = await readTickets(contest);
  let [listingsAsked, listingShown] = [0, 0];
  const inviting = contest.needs_ticket ? ticketsPanel(id, refresh) : invitationPanel(id);
  const [schedule, players] = [schedulePanel(id, refresh), playersPanel(id, refresh)];
  const render = () => [schedule, inviting, players].map((it) => it.render(contest, tickets));

  async function takeIn(now) {
    if (!now.yours) return reload();
    if (now.version >= contest.version) contest = now;
    if (contest.closed && !signal.aborted) withdrawQuestion();
    const listing = (listingsAsked += 1);
    const listed = await untilAnswered(() => readTickets(now), { signal, onTrouble });
    // An older list that arrives late must not replace a newer one.
    if (listing > listingShown) [tickets, listingShown] = [listed, listing];
    render();
  }

  async function refresh() {
    await takeIn(await getWholeContest(id, playerToken()));
  }

  markSeen(contest);
  render();
  const goesOn = ({ closed }) => !closed;
  follow(wholeContestPath(id), contest, { goesOn, onChange: takeIn }, signal);
  const side = el("div.stack", schedule.node, inviting.node);
  return el("div.managing", header(contest), side, players.node);
}
