// The tickets that this browser was given, and its unanswered requests for more. The server shows
// a ticket only once.

import { isToken, shelf } from "./storage.js";

/**
 * A note has the lists `tickets` and `fingerprints`, in the order of the tickets' numbers. A ticket
 * that was issued on another device leaves a null. Notes from release 1.2.0 have no `fingerprints`.
 */
const contests = shelf(
  "tickets",
  ({ tickets }) => Array.isArray(tickets) && tickets.every((it) => it === null || isToken(it)),
);

export const hasTickets = (id) => Boolean(contests.find(id));

function noteOf(id) {
  const { tickets = [], fingerprints } = contests.find(id) ?? {};
  return { id, tickets, fingerprints: Array.isArray(fingerprints) ? fingerprints : [] };
}

/** Saves the tickets of a new contest, but not over any that have been reissued since. */
export function keepFirstTickets({ id, tickets }) {
  const note = noteOf(id);
  for (const [index, ticket] of tickets.entries()) note.tickets[index] ??= ticket;
  contests.put(note);
}

/** Saves tickets that were added or reissued. */
export function keepIssuedTickets(id, issued) {
  const note = noteOf(id);
  for (const { number, ticket, fingerprint } of issued) {
    note.tickets[number - 1] = ticket;
    note.fingerprints[number - 1] = fingerprint;
  }
  contests.put(note);
}

/**
 * Adds the saved `ticket` to each item of the server's list. The `ticket` is null if this browser
 * never had it, or if its fingerprint shows that it has been reissued elsewhere.
 *
 * A new contest's tickets come without fingerprints, so the first list supplies them.
 */
export function withSavedTickets(id, listed) {
  const note = noteOf(id);
  const { tickets, fingerprints } = note;
  const unmarked = listed.filter(({ number }) => tickets[number - 1] && !fingerprints[number - 1]);
  for (const { number, fingerprint } of unmarked) fingerprints[number - 1] = fingerprint;
  if (unmarked.length > 0) contests.put(note);
  return listed.map((each) => {
    const isCurrent = fingerprints[each.number - 1] === each.fingerprint;
    return { ...each, ticket: isCurrent ? tickets[each.number - 1] : null };
  });
}

/**
 * The requests that create contests, kept from before they are sent until the contest has been
 * shown. The `id` is the idempotency key, and `contestId` is added when the reply arrives.
 */
export const orders = shelf("contest-orders", ({ id, order }) => isToken(id) && Boolean(order));

/**
 * The requests that add or reissue tickets, kept from before they are sent until the reply arrives.
 * The `id` is the idempotency key.
 */
export const ticketRequests = shelf(
  "ticket-requests",
  ({ id, contestId, change }) => isToken(id) && isToken(contestId) && Boolean(change),
);
