// Keeping what is on screen up to date.

import { watch } from "../api/watch.js";
import { playerToken } from "../stored/player.js";
import { onTrouble } from "./connection.js";
import { report } from "./trouble.js";

/**
 * Watches what is at `path` from the state `seen`, while the tab is in sight. A browser has only
 * six connections to a server, and hidden tabs would take them all.
 */
export function follow(path, seen, { goesOn, onChange }, signal) {
  let watching = null;

  async function takeIn(now) {
    await onChange(now);
    seen = now;
  }

  function onRefusal(error) {
    report(error);
    // The token has been dropped, and anyone may watch without one.
    if (error.code === "unauthorized") takeIn(seen).then(start, report);
  }

  function start() {
    watching?.abort();
    if (document.hidden) return;
    watching = new AbortController();
    const stop = AbortSignal.any([signal, watching.signal]);
    const options = { goesOn, token: playerToken, onChange: takeIn, onTrouble, signal: stop };
    watch(path, seen, options).catch(onRefusal);
  }

  document.addEventListener("visibilitychange", start, { signal });
  start();
}
