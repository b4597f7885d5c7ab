// Carrying on through failures that will pass.

import { pause, willPass } from "./http.js";

const LONGEST_PAUSE_SECONDS = 8;

/**
 * Calls `ask(failures)` until the server answers or refuses for good, or `signal` is aborted.
 * `onTrouble` hears of each failure on the way.
 */
export async function untilAnswered(ask, { signal, onTrouble }) {
  for (let failures = 0; ; failures += 1) {
    try {
      return await ask(failures);
    } catch (error) {
      signal.throwIfAborted();
      if (!willPass(error)) throw error;
      onTrouble?.(error);
      await pause(error.retryAfter || Math.min(2 ** failures, LONGEST_PAUSE_SECONDS), signal);
    }
  }
}

/**
 * Makes a move, and ends only when it is known what became of it. After any failure it calls `read`
 * and then asks `isDone`. A move that is not done is sent again, since the first may yet arrive.
 * Resolves to the move's reply, or to null if only the reading showed it done.
 */
export function settle(move, { read, isDone, ...options }) {
  const wasDone = async () => {
    await read();
    return isDone();
  };
  return untilAnswered(async (failures) => {
    if (failures && (await wasDone())) return null;
    try {
      return await move();
    } catch (error) {
      if (await wasDone()) return null;
      throw error;
    }
  }, options);
}
