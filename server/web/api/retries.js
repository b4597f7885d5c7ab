// Carrying on through failures that will pass.

import { pause, willPass } from "./http.js";
import { dropKey } from "./keys.js";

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
  let key = null;
  const wasDone = async () => {
    await read();
    if (!isDone()) return false;
    // That is its answer. The next move may look the same, and must not be taken for this one.
    dropKey(key);
    return true;
  };
  return untilAnswered(async (failures) => {
    if (failures && (await wasDone())) return null;
    try {
      return await move();
    } catch (error) {
      key = error.key ?? key;
      // A token that is unknown explains why the game cannot be read either.
      const explain = (unread) =>
        Promise.reject(error.code === "unauthorized" && !willPass(unread) ? error : unread);
      if (await wasDone().catch(explain)) return null;
      throw error;
    }
  }, options);
}
