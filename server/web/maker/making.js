// Making a contest so that its tickets cannot be lost with the reply that shows them.

import { listAllOwn } from "../api/calls.js";
import { createContest } from "../api/contests.js";
import { serverNow } from "../api/http.js";
import { randomText } from "../api/keys.js";
import { playerToken } from "../stored/player.js";
import { keepTickets, orders, ticketsOf } from "../stored/tickets.js";

/** The server knows a key for a day. After that, the same order would make a second contest. */
const KEY_KNOWN_MS = (24 * 60 - 5) * 60_000;

async function send(note, token) {
  const contest = await createContest(note.order, token, note.id);
  keepTickets(contest);
  // The contest may have been seen meanwhile, which ends the order.
  if (orders.find(note.id)) orders.put({ ...note, contestId: contest.id });
  return contest;
}

/** An order whose contest has not been seen yet is sent under its old key, and makes no other. */
export function makeContest(order, token) {
  if (!order.tickets) return createContest(order, token);
  const isSame = (each) => JSON.stringify(each.order) === JSON.stringify(order);
  const note = orders.all().find(isSame) ?? { id: randomText(), order };
  orders.put(note);
  return send(note, token);
}

export function markSeen({ id }) {
  for (const note of orders.all()) if (note.contestId === id) orders.remove(note.id);
}

function mayBeFetched({ id, yours, needs_ticket: needsTicket, created_at: made }) {
  return yours && needsTicket && !ticketsOf(id) && serverNow() - Date.parse(made) < KEY_KNOWN_MS;
}

const fits = ({ games, label }, contest) =>
  contest.games === games && contest.label === (label?.normalize() ?? null);

/** Sends each unanswered order again if a contest seems to have come of it, and not otherwise. */
export async function fetchLostTickets() {
  const [token, unanswered] = [playerToken(), orders.all().filter((note) => !note.contestId)];
  if (!token || unanswered.length === 0) return;
  const contests = await listAllOwn("contests", {}, token);
  for (const note of unanswered) {
    const wasMade = contests.some((each) => mayBeFetched(each) && fits(note.order, each));
    if (wasMade) await send(note, token);
  }
}
