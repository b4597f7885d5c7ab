// Telling the player that the server is away, for as long as it is.

import { listVariants } from "../api/calls.js";
import { NoReply, connection, pause } from "../api/http.js";
import { untilAnswered } from "../api/persist.js";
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

/** For a failure that is left to the player. Any answer takes the notice down, so it asks for one. */
export function showUntilBack(text) {
  const signal = showNotice(text, { passing: true });
  pause(FIRST_PROBE_SECONDS, signal)
    .then(() => untilAnswered(listVariants, { signal }))
    .catch((error) => signal.aborted || reportError(error));
}
