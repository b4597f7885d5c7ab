// Live updates: ask for the next version of something, over and over.

import { pause, send } from "./http.js";
import { untilAnswered } from "./retries.js";

const WAIT_SECONDS = 25;

/**
 * Resolves to what is at `path`, once it has moved on from `seen` or `seconds` have passed.
 * `onAnswer` hears of it before any pause that the server asks for. `token()` gives the token to
 * send, if any.
 */
export function nextState(path, seen, { seconds = WAIT_SECONDS, token, onAnswer, ...options }) {
  const { signal } = options;
  return untilAnswered(async (failures) => {
    // After a failure, ask for an answer at once, so as to learn that the server is back.
    const wait = failures ? 0 : seconds;
    const address = `${path}${path.includes("?") ? "&" : "?"}after=${seen.version}&wait=${wait}`;
    const { data, retryAfter } = await send("GET", address, { token: token?.(), signal, wait });
    await onAnswer?.(data);
    // A full server answers without waiting, and says how long to stay away.
    if (retryAfter) await pause(retryAfter, signal);
    return data;
  }, options);
}

/**
 * Follows what is at `path` from the state `seen`, for as long as it `goesOn`. It also ends when
 * `signal` is aborted, or the server refuses for good.
 */
export async function watch(path, seen, { goesOn, onChange, ...options }) {
  // Not by `version`, which stays as it is when a name changes.
  const onAnswer = (now) => JSON.stringify(now) !== JSON.stringify(seen) && onChange(now);
  while (goesOn(seen)) seen = await nextState(path, seen, { onAnswer, ...options });
}
