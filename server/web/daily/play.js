// Opening the player's one try at a date's code.

import { enterDaily } from "../api/calls.js";
import { ensurePlayer } from "../player/account.js";
import { go } from "../ui/dom.js";

export const dailyAddress = (variant, date) => `#/daily?${new URLSearchParams({ variant, date })}`;

export async function playDaily(variant, date, signal) {
  const game = await enterDaily(variant, date, await ensurePlayer());
  go(`#/game/${game.id}`, signal);
}
