// The tickets of the contests that were made here. The server shows them only once.

import { isToken, shelf } from "./storage.js";

const contests = shelf("tickets", ({ tickets }) => Array.isArray(tickets) && tickets.every(isToken));

export function keepTickets({ id, tickets }) {
  if (tickets) contests.put({ id, tickets });
}

export const ticketsOf = (id) => contests.find(id)?.tickets;
