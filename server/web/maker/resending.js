// Sending a request for tickets so that it can be sent again if its reply is lost.

import { Refusal, serverNow, willPass } from "../api/http.js";

/** The server remembers an idempotency key for a day. A later retry would be a new request. */
const KEY_KNOWN_MS = (24 * 60 - 5) * 60_000;

export const isKeyKnown = (sentAt) => serverNow() - sentAt < KEY_KNOWN_MS;

/** Lists the notes on `shelf`, after removing any that are too old to be resent. */
export function freshNotes(shelf) {
  for (const { id, sentAt } of shelf.all()) if (sentAt && !isKeyKnown(sentAt)) shelf.remove(id);
  return shelf.all();
}

export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Whether the server has said that it did not carry out the request. */
const wasRefused = (error) =>
  error instanceof Refusal &&
  !willPass(error) &&
  error.problem.status < 500 &&
  error.code !== "unauthorized";

/** Saves `note` on `shelf`, and then calls `send`. If the server refuses, the note is removed. */
export async function sendNoted(shelf, note, send) {
  shelf.put({ sentAt: serverNow(), ...note });
  try {
    return await send();
  } catch (error) {
    if (wasRefused(error)) shelf.remove(note.id);
    throw error;
  }
}
