// The maker's list of players: a row for each ticket, or for each entry if there are no tickets.

import { voidEntry } from "../api/makers.js";
import { playerToken } from "../stored/player.js";
import { confirmed } from "../ui/confirm.js";
import { button } from "../ui/controls.js";
import { copyBox } from "../ui/copy.js";
import { el, fill, focusOn, named } from "../ui/dom.js";
import { speak } from "../ui/messages.js";
import { canHandOut, isElsewhere, reissue, ticketLink, ticketTitle } from "./tickets.js";

const GAMES_END = "Their games end, and their score leaves the table for good.";

/** Returns the class and the words of a row's chip. */
function statusOf(ticket, entry, { games, closed }) {
  if (!entry) {
    if (ticket.used) return ["cost", "Entry voided"];
    return ["idle", closed ? "Did not enter" : "Not entered"];
  }
  if (entry.playing === 0) return ["good", "Finished"];
  return ["busy", `${games - entry.playing} of ${games} played`];
}

/** Everything that a row shows. The row is rebuilt only when this changes. */
function rowOf(ticket, entry, contest) {
  return {
    key: ticket?.number ?? entry.trial_id,
    title: ticket ? ticketTitle(ticket) : (entry.name ?? "A former player"),
    ticket,
    entry: entry && { name: entry.name, trialId: entry.trial_id, attempt: entry.attempt },
    status: statusOf(ticket, entry, contest),
    closed: contest.closed,
  };
}

function rowsOf(contest, tickets) {
  if (contest.needs_ticket) {
    const entries = new Map(contest.entries.map((entry) => [entry.ticket, entry]));
    return tickets.map((ticket) => rowOf(ticket, entries.get(ticket.number), contest));
  }
  // In the order of rank, rows would move under the maker's pointer.
  const rows = contest.entries.map((entry) => rowOf(null, entry, contest));
  return rows.sort((a, b) => a.title.localeCompare(b.title) || a.key.localeCompare(b.key));
}

function reissueStep(id, { ticket, entry, title }) {
  const voiding = entry
    ? `Their entry is voided. ${GAMES_END}`
    : "If they have just entered with it, that entry is voided.";
  return {
    label: "Reissue",
    name: `Reissue ticket ${ticket.number}`,
    question: ticket.name ? `Reissue the ticket of ${title}?` : `Reissue ticket ${ticket.number}?`,
    consequence: `The old ticket stops working. ${voiding} You get a new link to hand out.`,
    run: () => reissue(id, ticket),
    outcome: `Ticket ${ticket.number} has a new link.`,
  };
}

function voidStep(id, { ticket, entry, title }) {
  const next = ticket ? "They can play again only with a new ticket." : "They can enter again.";
  return {
    label: "Void",
    name: `Void the entry of ${title}`,
    question: `Void the entry of ${title}?`,
    consequence: `${GAMES_END} ${next}`,
    run: () => voidEntry(id, entry.trialId, playerToken()),
    outcome: `The entry of ${title} is voided.`,
  };
}

function linkField(id, ticket) {
  const attributes = { type: "text", readonly: true, value: ticketLink(id, ticket) };
  const input = el("input", { ...attributes, "aria-label": `Link of ticket ${ticket.number}` });
  const box = copyBox(input, "Copy", "plain");
  box.querySelector("button").ariaLabel = `Copy ticket ${ticket.number}`;
  return box;
}

function detailOf(id, { ticket, entry, closed }) {
  if (entry) {
    const player = ticket && ["Entered as ", named(entry.name), ". "];
    return el("p.muted", player, entry.attempt > 1 && `This is attempt ${entry.attempt}.`);
  }
  if (closed) return null;
  if (canHandOut(ticket)) return linkField(id, ticket);
  const why = isElsewhere(ticket) ? "The link is not in this browser." : "Reissue for another try.";
  return el("p.muted", why);
}

function rowParts(id, row, stepButton) {
  const { ticket, entry, title, status, closed } = row;
  const steps = closed ? [] : [ticket && reissueStep(id, row), entry && voidStep(id, row)];
  return [
    el(
      "p.who",
      ticket?.name && el("span.muted", `${ticket.number} `),
      el("b", named(title)),
      " ",
      el(`span.chip.${status[0]}`, status[1]),
    ),
    el("div.detail", detailOf(id, row)),
    el("div.actions", steps.filter(Boolean).map(stepButton)),
  ];
}

/** `refresh()` reads the contest again. `heading` takes the focus if the focused row is removed. */
export function playerList(id, refresh, heading) {
  const node = el("ol.players", { "aria-label": "Players" });
  let shown = new Map();

  const stepButton = (item) => (step) => {
    async function press() {
      if (!(await confirmed(step.question, step.consequence, `${step.label} it`))) return;
      await step.run();
      await refresh();
      speak(step.outcome);
      focusOn(item.isConnected ? (item.querySelector("button") ?? heading) : heading);
    }
    return button(step.label, press, { "aria-label": step.name });
  };

  function itemFor(row) {
    const { item = el("li"), text: before } = shown.get(row.key) ?? {};
    const text = JSON.stringify(row);
    if (text !== before) {
      const focused = item.contains(document.activeElement) && document.activeElement.ariaLabel;
      fill(item, rowParts(id, row, stepButton(item)));
      const controls = [...item.querySelectorAll("button, input")];
      if (focused) focusOn(controls.find((it) => it.ariaLabel === focused) ?? heading);
    }
    return [row.key, { item, text }];
  }

  function render(contest, tickets) {
    const next = new Map(rowsOf(contest, tickets).map(itemFor));
    for (const [key, { item }] of shown) if (!next.has(key)) item.remove();
    // Moving a row would take the focus from it, so rows that are in place are left alone.
    for (const [index, { item }] of [...next.values()].entries()) {
      if (node.children[index] !== item) node.insertBefore(item, node.children[index] ?? null);
    }
    shown = next;
  }

  return { node, render };
}
