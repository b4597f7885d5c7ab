// The contest's link, with which others can enter, or watch if it needs tickets.

import { linkBox } from "../ui/copy.js";
import { el } from "../ui/dom.js";

export function invitation({ id, needs_ticket: needsTicket }) {
  const node = el(
    "div.stack",
    el("h2", needsTicket ? "Let others watch" : "Invite others"),
    linkBox(`#/contest/${id}`, "plain"),
  );
  return { node, render: ({ closed }) => (node.hidden = closed) };
}
