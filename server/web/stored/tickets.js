// The tickets of the contests that were made here. The server shows them only once.

import { isToken, shelf } from "./storage.js";

const contests = shelf("tickets", ({ tickets }) => Array.isArray(tickets) && tickets.every(isToken));

export function keepTickets({ id, tickets }) {
  if (tickets) contests.put({ id, tickets });
}

export const ticketsOf = (id) => contests.find(id)?.tickets;

/**
 * The orders for contests with tickets, from before they are sent until the contest has been seen.
 * The `id` is the idempotency key. `contestId` is there once the order has been answered.
 */
export const orders = shelf("contest-orders", ({ id, order }) => isToken(id) && order?.tickets > 0);
