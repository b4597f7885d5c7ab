// What only this browser knows of a game: the unsent row, and the commitment as first seen.

import { isText, recall, remember, shelf } from "./storage.js";

const games = shelf("games", (note) => isText(note.commitment) && Array.isArray(note.row));

/** `early` is whether the commitment was seen while the code was still hidden. */
export function noteOf({ id, commitment, status }) {
  return games.find(id) ?? { id, commitment, early: status === "playing", row: [] };
}

export const keepNote = (note) => games.put(note);

const isAddress = (value) => isText(value) && /^#\/(game|match)\/[\w-]+$/.test(value);

/** The address of the game or match that was last left in play. */
export const unfinished = () => recall("unfinished", isAddress);

export function markUnfinished(address, inPlay) {
  if (inPlay) remember("unfinished", address);
  else if (unfinished() === address) remember("unfinished", null);
}
