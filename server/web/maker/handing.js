// The panel in which a maker hands out tickets, and adds more.

import { plural } from "../rules/words.js";
import { confirmed } from "../ui/confirm.js";
import { button, form, submitButton } from "../ui/controls.js";
import { copyBox, loopbackWarning } from "../ui/copy.js";
import { el, fill, focusOn } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { speak } from "../ui/messages.js";
import { sendExplained } from "./refusals.js";
import { ticketFields } from "./roster.js";
import {
  addMore,
  canHandOut,
  elsewhereWords,
  isElsewhere,
  reissue,
  ticketLink,
  ticketTitle,
} from "./tickets.js";

const HOW =
  "Give each player their own ticket, on paper or as a link. " +
  "Only this browser has the tickets, so print them or keep a copy.";

function addingForm(add) {
  const [fields, summary] = [ticketFields({ optional: false }), el("summary", "Add tickets")];

  async function submit() {
    await sendExplained(fields.read(), add);
    fields.controls.roster.value = "";
    fields.render();
    node.open = false;
    summary.focus();
    speak("The tickets are added to the list of players.");
  }

  const parts = [fields.kind, fields.details, submitButton("Add the tickets")];
  const node = el("details.more", summary, form("form.stack", submit, parts));
  return node;
}

/** Puts an apostrophe before a name that a spreadsheet would take for a formula or a quotation. */
const asCell = (name) => name.replace(/^[=+\-@"]/, "'$&");

function handingOut(id) {
  const links = el("textarea.links", { readonly: true, "aria-label": "Links of unused tickets" });
  const node = el(
    "div.stack",
    el("p.muted", HOW),
    el("a.button.primary", { href: `#/tickets/${id}` }, icon("print"), "Print the tickets"),
    copyBox(links, "Copy all links", "plain"),
    loopbackWarning("These links work"),
  );

  function render(tickets) {
    // The tab makes each line paste into a spreadsheet as two cells.
    const lineOf = (ticket) => `${asCell(ticketTitle(ticket))}\t${ticketLink(id, ticket)}`;
    const text = tickets.map(lineOf).join("\n");
    // Setting the same text again would undo a selection.
    if (links.value !== text) links.value = text;
    node.hidden = tickets.length === 0;
  }

  return { node, render };
}

/** `refresh()` reads the contest again, and has every panel rendered with it. */
export function ticketsPanel(id, refresh) {
  let [contest, tickets] = [null, []];

  async function add(order) {
    await addMore(id, order, tickets.length);
    await refresh();
  }

  // This is offered only before the opening, when it cannot void anybody's entry.
  async function reissueMissing() {
    const missing = tickets.filter(isElsewhere);
    const question = `Reissue ${plural(missing.length, "ticket")}?`;
    const consequence = "The old links and printed slips stop working. You get new ones here.";
    if (!(await confirmed(question, consequence, "Reissue them"))) return;
    try {
      for (const ticket of missing) if (!contest.open) await reissue(id, ticket);
    } finally {
      await refresh();
    }
    focusOn(heading);
  }

  const [heading, held, why] = [el("h2", "Tickets"), handingOut(id), el("p.muted")];
  const reissuer = button("Reissue the missing tickets", reissueMissing);
  const elsewhere = el("div.stack", why, reissuer);
  const node = el("section.panel", heading, held.node, elsewhere, addingForm(add));

  function render(now, ticketsNow) {
    [contest, tickets] = [now, ticketsNow];
    const missing = tickets.filter(isElsewhere).length;
    held.render(tickets.filter(canHandOut));
    fill(why, elsewhereWords(missing));
    elsewhere.hidden = missing === 0;
    reissuer.hidden = now.open;
    node.hidden = now.closed;
  }

  return { node, render };
}
