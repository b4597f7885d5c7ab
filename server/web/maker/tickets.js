// Listing, adding and reissuing a contest's tickets, so that a lost reply loses none of them.

import { randomText } from "../api/keys.js";
import { addTickets, listTickets, reissueTicket } from "../api/makers.js";
import { plural } from "../rules/words.js";
import { playerToken } from "../stored/player.js";
import { keepIssuedTickets, ticketRequests, withSavedTickets } from "../stored/tickets.js";
import { linkTo } from "../ui/copy.js";
import { fetchLostTickets } from "./making.js";
import { freshNotes, isSame, sendNoted } from "./resending.js";

export const ticketLink = (id, { ticket }) => linkTo(`#/contest/${id}?ticket=${ticket}`);
export const ticketTitle = ({ name, number }) => name ?? `Ticket ${number}`;

/** Whether this browser has a ticket that somebody can still enter with. */
export const canHandOut = ({ ticket, used }) => Boolean(ticket) && !used;
export const isElsewhere = ({ ticket, used }) => !ticket && !used;

export function elsewhereWords(count) {
  return (
    `This browser does not have ${plural(count, "unused ticket")}. ` +
    "Tickets stay in the browser that made them, and they still work. " +
    "To get a new link here, reissue the ticket."
  );
}

const unanswered = (id) => freshNotes(ticketRequests).filter((note) => note.contestId === id);

async function send(note) {
  const { id: key, contestId, change } = note;
  const issued = await sendNoted(ticketRequests, note, async () =>
    change.order
      ? addTickets(contestId, change.order, playerToken(), key)
      : [await reissueTicket(contestId, change.number, playerToken(), key)],
  );
  keepIssuedTickets(contestId, issued);
  ticketRequests.remove(key);
}

/** Sends a request. If the same one is still unanswered, it is resent with its idempotency key. */
function request(contestId, change) {
  const earlier = unanswered(contestId).find((note) => isSame(note.change, change));
  return send(earlier ?? { id: randomText(), contestId, change });
}

/** `order` has `tickets` or `ticket_names`. `after` is how many tickets the contest has now. */
export const addMore = (id, order, after) => request(id, { order, after });
export const reissue = (id, { number, fingerprint }) => request(id, { number, fingerprint });

/** Whether the list has unused tickets that look like the result of an unanswered request. */
function seemsDone({ order, after, number, fingerprint }, tickets) {
  if (order) {
    const wanted = order.tickets ?? order.ticket_names.length;
    return tickets.slice(after).filter(({ ticket }) => !ticket).length >= wanted;
  }
  const now = tickets[number - 1];
  return Boolean(now) && isElsewhere(now) && now.fingerprint !== fingerprint;
}

/**
 * Lists a contest's tickets, each with its secret `ticket` if this browser has it.
 *
 * It first recovers the tickets whose replies were lost, by resending those requests. A request
 * that never reached the server is not resent, because a late reissue could void a pupil's entry.
 */
export async function readTickets({ id, needs_ticket: needsTicket }) {
  if (!needsTicket) return [];
  await fetchLostTickets();
  const listed = await listTickets(id, playerToken());
  for (const note of unanswered(id)) {
    if (seemsDone(note.change, withSavedTickets(id, listed))) await send(note);
  }
  return withSavedTickets(id, listed);
}
