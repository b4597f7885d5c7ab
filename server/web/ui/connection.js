// Telling the player that the server is away, for as long as it is.

import { listVariants } from "../api/calls.js";
import { NoReply, connection, pause } from "../api/http.js";
import { untilAnswered } from "../api/retries.js";
import { plural } from "../rules/words.js";
import { clearPassingNotice, showNotice } from "./messages.js";

/** Long enough for the notice to be read. */
const FIRST_PROBE_SECONDS = 4;

export function followConnection() {
  const silent = () => showNotice("The server is silent. Still waiting…", { passing: true });
  connection.addEventListener("silent", silent);
  connection.addEventListener("answered", clearPassingNotice);
}

/** For a failure that the page sees through by itself. */
export function onTrouble(error) {
  const text =
    error instanceof NoReply
      ? `${error.message} The page will carry on when it is back.`
      : `The server is busy. Trying again in ${plural(error.retryAfter || 1, "second")}.`;
  showNotice(text, { passing: true });
}

/** Calls `run` once the server answers again, unless `signal` has been aborted by then. */
export function whenBack(run, signal) {
  pause(FIRST_PROBE_SECONDS, signal)
    .then(() => untilAnswered(listVariants, { signal }))
    .then(() => signal.aborted || run())
    .catch((error) => signal.aborted || reportError(error));
}

/** For a failure that is left to the player. */
export function showUntilBack(text) {
  whenBack(clearPassingNotice, showNotice(text, { passing: true }));
}
