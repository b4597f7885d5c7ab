// Keeping what is on screen up to date.

import { watch } from "../api/watch.js";
import { playerToken } from "../stored/player.js";
import { onTrouble } from "./connection.js";
import { report } from "./trouble.js";

/**
 * Calls `run` now and whenever the tab comes into sight, with a signal that is aborted when it goes
 * out of it. A browser has only six connections to a server, and hidden tabs would take them all.
 * Returns a function that starts it anew.
 */
function whileInSight(run, signal) {
  let running = null;

  function start() {
    running?.abort();
    if (document.hidden) return;
    running = new AbortController();
    run(AbortSignal.any([signal, running.signal]));
  }

  document.addEventListener("visibilitychange", start, { signal });
  start();
  return start;
}

/** Watches what is at `path` from the state `seen`, while the tab is in sight. */
export function follow(path, seen, { goesOn, onChange }, signal) {
  async function takeIn(now) {
    await onChange(now);
    seen = now;
  }

  function onRefusal(error) {
    report(error);
    // The token has been dropped, and anyone may watch without one.
    if (error.code === "unauthorized") takeIn(seen).then(restart, report);
  }

  const restart = whileInSight((stop) => {
    const options = { goesOn, token: playerToken, onChange: takeIn, onTrouble, signal: stop };
    watch(path, seen, options).catch(onRefusal);
  }, signal);
}
