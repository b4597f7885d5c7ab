// The fields that ask for tickets: a pasted list of names, or a number of tickets with no names.

import { plural } from "../rules/words.js";
import { field, select } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";

const COUNTS = [1, 2, 5, 10, 20, 30, 50, 100].map((count) => [count, plural(count, "ticket")]);
const BY_NAME = ["names", "One for each name"];
const NONE = ["none", "No tickets"];
const OPEN_TO_ALL =
  "Anyone with the link may enter, and could keep entering under new names until they get lucky.";

/** A spreadsheet puts quotes around a copied cell that has a line break or a quote in it. */
const QUOTED_CELL = /(^|[\t\n])"((?:[^"]|"")*)"(?=[\t\n]|$)/g;
const unquote = (_, before, cell) => before + cell.replaceAll('""', '"').replace(/\s/g, " ");
const LINE_BREAK = /[\n\r\v\f\x85\u2028\u2029]/;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

/** The names in pasted text, one for each line that is not blank. Cells on one line are joined. */
function namesIn(text) {
  const lines = text.replace(QUOTED_CELL, unquote).split(LINE_BREAK);
  return lines.filter((line) => VISIBLE.test(line)).map((it) => it.trim().replace(/\s+/g, " "));
}

/**
 * Returns the `kind` field, the `details` to put below it, and `read()`, which gives the request's
 * `tickets` or `ticket_names`. Call `render()` after setting the values of the `controls`.
 */
export function ticketFields({ optional }) {
  const tickets = select([BY_NAME, ...COUNTS, ...(optional ? [NONE] : [])]);
  const roster = el("textarea.roster", {
    placeholder: "Ada Lovelace\nAlan Turing",
    autocomplete: "off",
    spellcheck: "false",
  });
  const [rosterField, about] = [field("Names, one on each line", roster), el("p.muted")];

  function read() {
    if (tickets.value === "names") return { ticket_names: namesIn(roster.value) };
    return tickets.value === "none" ? {} : { tickets: Number(tickets.value) };
  }

  function aboutWords({ ticket_names: names, tickets: count }) {
    if (!names) return count ? "Each ticket has a number, and lets one player in." : OPEN_TO_ALL;
    if (names.length === 0) return "Type the names, or paste a column from a spreadsheet.";
    return `That makes ${plural(names.length, "ticket")}. Each ticket lets one player in.`;
  }

  function render() {
    const order = read();
    rosterField.hidden = !order.ticket_names;
    const isEmpty = order.ticket_names?.length === 0;
    roster.setCustomValidity(isEmpty ? "Add a name, or change “Tickets”." : "");
    fill(about, aboutWords(order));
  }

  for (const control of [tickets, roster]) control.addEventListener("input", render);
  render();
  const [kind, details] = [field("Tickets", tickets), [rosterField, about]];
  return { kind, details, controls: { tickets, roster }, read, render };
}
