// Live updates: ask for the next version of a match, over and over.

import { pause, send, willPass } from "./http.js";

const WAIT_SECONDS = 25;
const LONGEST_PAUSE_SECONDS = 15;

/**
 * Runs until the match is finished, `signal` is aborted, or the server refuses for good.
 * `onConnection` is told false when the server is lost, and true when it is back.
 */
export async function watchMatch({ id, version, status }, { signal, onChange, onConnection }) {
  let failures = 0;
  while (status !== "finished") {
    try {
      // After a failure, ask for an answer at once, so as to learn that the server is back.
      const query = `after=${version}&wait=${failures ? 0 : WAIT_SECONDS}`;
      const { data, retryAfter } = await send("GET", `/matches/${id}?${query}`, { signal });
      if (data.version > version) await onChange(data);
      ({ version, status } = data);
      if (failures) onConnection(true);
      failures = 0;
      // A full server answers without waiting, and says how long to stay away.
      if (retryAfter) await pause(retryAfter, signal);
    } catch (error) {
      if (signal.aborted || !willPass(error)) throw error;
      onConnection(false);
      await pause(error.retryAfter || Math.min(2 ** failures, LONGEST_PAUSE_SECONDS), signal);
      failures += 1;
    }
  }
}
