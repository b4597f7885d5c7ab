// What only this browser knows of a game: the unsent row, and the commitment as first seen.

import { isText, recall, remember, shelf } from "./storage.js";

const games = shelf("games", (note) => isText(note.commitment) && Array.isArray(note.row));

/**
 * `early` is whether the commitment was seen while the code was still hidden. A note may also have:
 * - `cursor`, and `rows`: how many had been played when `row` was typed;
 * - `sending`: whether `row` has been sent, and its fate is not yet known;
 * - `contradiction`: the `guess` that hard mode last refused, and the `row` that rules it out;
 * - `hintedAt`: how many had been played when a hint was shown;
 * - `restartAt`: the version at which the player asked for a restart that is not yet seen through.
 */
export function noteOf({ id, commitment, status }) {
  return games.find(id) ?? { id, commitment, early: status === "playing", row: [] };
}

export const amendNote = (game, changes) => games.put({ ...noteOf(game), ...changes });

const isGameAddress = (value) => isText(value) && /^#\/game\/[\w-]+$/.test(value);

/** The game that release 1.0.0 last left in play. It may have no player, and so be in no list. */
export const leftoverGameId = () => recall("unfinished", isGameAddress)?.split("/")[2];
export const forgetLeftoverGame = () => remember("unfinished", null);
