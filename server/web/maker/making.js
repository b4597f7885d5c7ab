// Creating a contest so that a lost reply neither loses its tickets nor leads to a second contest.

import { listOwn } from "../api/calls.js";
import { randomText } from "../api/keys.js";
import { createContest } from "../api/makers.js";
import { playerToken } from "../stored/player.js";
import { hasTickets, keepFirstTickets, orders } from "../stored/tickets.js";
import { freshNotes, isKeyKnown, isSame, sendNoted } from "./resending.js";

/** How far the page's estimate of the server's time may be out. */
const CLOCK_ERROR_MS = 5000;

async function send(note, token) {
  const contest = await sendNoted(orders, note, () => createContest(note.order, token, note.id));
  if (contest.needs_ticket) keepFirstTickets(contest);
  // If the contest was shown meanwhile, its order has been removed and must stay removed.
  const saved = orders.find(note.id);
  if (saved) orders.put({ ...saved, contestId: contest.id });
  return contest.id;
}

/**
 * Creates a contest, and resolves to its id. `choices` is what the form holds. If the same choices
 * have already made a contest that has not been shown yet, that contest is the result. The orders
 * alone could not tell, because "45 minutes from now" is a later time at each try.
 */
export async function makeContest(order, choices, token) {
  await fetchLostTickets();
  const made = orders.all().find((note) => note.contestId && isSame(note.choices, choices));
  if (made) return made.contestId;
  const unanswered = orders.all().find((note) => isSame(note.order, order));
  return send(unanswered ?? { id: randomText(), order, choices }, token);
}

/** Forgets the order of a contest that its maker has been shown. */
export function markSeen({ id }) {
  for (const note of orders.all()) if (note.contestId === id) orders.remove(note.id);
}

/** Whether `contest` could be one whose reply never reached this browser. */
function couldBeLost({ order, sentAt }, contest) {
  const made = Date.parse(contest.created_at);
  const wantsTickets = Boolean(order.tickets || order.ticket_names);
  if (!contest.yours || contest.needs_ticket !== wantsTickets || !isKeyKnown(made)) return false;
  return wantsTickets ? !hasTickets(contest.id) : made > sentAt - CLOCK_ERROR_MS;
}

function fits({ games, label, closes_at: closing }, contest) {
  const closesThen = !closing || Date.parse(closing) === Date.parse(contest.closes_at);
  return contest.games === games && contest.label === (label?.normalize() ?? null) && closesThen;
}

/** Resends each unanswered order that seems to have made one of the player's newest contests. */
export async function fetchLostTickets() {
  const token = playerToken();
  const unanswered = freshNotes(orders).filter((note) => !note.contestId);
  if (!token || unanswered.length === 0) return;
  const { items: contests } = await listOwn("contests", { limit: 100 }, token);
  for (const note of unanswered) {
    const wasMade = contests.some((each) => couldBeLost(note, each) && fits(note.order, each));
    if (wasMade) await send(note, token);
  }
}
