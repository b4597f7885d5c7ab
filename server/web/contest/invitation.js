// Bringing others in: by the contest's link, or by a link for each of its tickets.

import { ticketsOf } from "../stored/tickets.js";
import { copyBox, linkBox, linkTo } from "../ui/copy.js";
import { el, fill, named } from "../ui/dom.js";

const HOW =
  "Send each player a link of their own: it admits one. Only this browser has them, so keep a copy.";
const ELSEWHERE =
  "The tickets are not in this browser. Only the one that made the contest was given them.";

export const heldTickets = ({ id, yours }) => (yours && ticketsOf(id)) || [];

const ticketAddress = (id, ticket) => `#/contest/${id}?ticket=${ticket}`;

function ticketLine(id, ticket, number) {
  const [title, address] = [`Ticket ${number}`, ticketAddress(id, ticket)];
  const attributes = { type: "text", readonly: true, "aria-label": `Link of ticket ${number}` };
  const box = copyBox(el("input", { ...attributes, value: linkTo(address) }), "Copy", "plain");
  box.querySelector("button").ariaLabel = `Copy ticket ${number}`;
  const node = el("li", el("a", { href: address }, title), box);
  const markUsed = ({ name }) =>
    fill(node, el("b", title), " ", el("span.muted", "Used by ", named(name)));
  return { node, markUsed };
}

function ticketList(id, tickets) {
  const lines = tickets.map((ticket, index) => ticketLine(id, ticket, index + 1));
  const unused = el("textarea.links", { readonly: true, "aria-label": "Links of unused tickets" });
  const all = el("div", copyBox(unused, "Copy all unused", "plain"));

  function render({ entries }) {
    const used = new Set(entries.map((entry) => entry.ticket));
    for (const entry of entries) lines[entry.ticket - 1]?.markUsed(entry);
    const left = tickets.filter((_, index) => !used.has(index + 1));
    const text = left.map((ticket) => linkTo(ticketAddress(id, ticket))).join("\n");
    // Setting it again would undo a selection.
    if (unused.value !== text) unused.value = text;
    all.hidden = left.length < 2;
  }

  const list = el(
    "ol.things.tickets",
    lines.map((line) => line.node),
  );
  return { parts: [el("p.muted", HOW), list, all], render };
}

/** `render` takes the contest with the entry of every held ticket that has been used. */
export function invitation(contest) {
  const { id, needs_ticket: needsTicket, yours } = contest;
  const tickets = heldTickets(contest);
  const list = tickets.length > 0 ? ticketList(id, tickets) : null;
  const node = el(
    "div.stack",
    needsTicket && yours && [el("h2", "Tickets"), list?.parts ?? el("p.muted", ELSEWHERE)],
    el("h2", needsTicket ? "Let others watch" : "Invite others"),
    linkBox(`#/contest/${id}`, "plain"),
  );

  function render(now) {
    node.hidden = now.closed;
    list?.render(now);
  }

  return { node, render };
}
