// A search for an opponent, which is a seat in a duel that waits for a stranger.

import { getMatch, leaveMatch } from "../api/calls.js";
import { askForOpponent } from "../api/opponents.js";
import { settle, untilAnswered } from "../api/retries.js";
import { nextState } from "../api/watch.js";
import { onTrouble } from "../ui/connection.js";

/** A third of the time after which the shortest seat lapses. */
const RENEW_SECONDS = 20;

/** Opening it again finds the same seat, so a search outlasts a reload. */
export const searchQuery = ({ variant, turn_seconds: clock }) => ({ variant, clock, searching: 1 });

/**
 * Resolves to the duel once it has filled or ended, or as it stands when `stop` is aborted.
 * `stop` never cuts a request for a seat short, since that seat could then not be given up.
 */
export async function search(setup, token, { signal, stop }) {
  const ask = () => untilAnswered(() => askForOpponent(setup, token), { signal, onTrouble });
  let duel = await ask();
  const waiting = { seconds: RENEW_SECONDS, token: () => token, signal: stop, onTrouble };

  while (duel.status === "waiting") {
    const now = await nextState(`/matches/${duel.id}`, duel, waiting).catch((error) => {
      if (!stop.aborted) throw error;
    });
    if (stop.aborted) break;
    // A newer version that still waits was renewed by another tab.
    duel = now.status === "waiting" && now.version === duel.version ? await ask() : now;
  }
  return duel;
}

export function withdraw(duel, token, signal) {
  return settle(() => leaveMatch(duel.id, token), {
    read: async () => (duel = await getMatch(duel.id, token)),
    isDone: () => duel.status === "finished",
    signal,
    onTrouble,
  });
}
