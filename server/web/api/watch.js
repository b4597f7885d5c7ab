// Live updates: ask for the next version of a game, a match or a challenge, over and over.

import { pause, send } from "./http.js";
import { untilAnswered } from "./retries.js";

export const WAIT_SECONDS = 25;

/**
 * Follows what is at `path` from the state `seen`, for as long as it `goesOn`. It also ends when
 * `signal` is aborted, or the server refuses for good. `token()` gives the token to send, if any.
 */
export async function watch(path, seen, { goesOn, token, onChange, ...options }) {
  const { signal } = options;

  async function ask(failures) {
    // After a failure, ask for an answer at once, so as to learn that the server is back.
    const wait = failures ? 0 : WAIT_SECONDS;
    const query = `after=${seen.version}&wait=${wait}`;
    const reply = await send("GET", `${path}?${query}`, { token: token?.(), signal, wait });
    // Not by `version`, which stays as it is when a name changes or a challenge closes.
    if (JSON.stringify(reply.data) !== JSON.stringify(seen)) await onChange(reply.data);
    seen = reply.data;
    return reply.retryAfter;
  }

  while (goesOn(seen)) {
    // A full server answers without waiting, and says how long to stay away.
    const stayAway = await untilAnswered(ask, options);
    if (stayAway) await pause(stayAway, signal);
  }
}
