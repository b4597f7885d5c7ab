// The time left for a turn.

import { connection, serverNow } from "../api/http.js";
import { clockWords } from "../rules/time.js";
import { el, fill, fillIfChanged } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { keepTicking } from "../ui/ticking.js";

const URGENT_SECONDS = 15;
/** A server that is running announces a timeout within this long after the deadline. */
const GRACE_SECONDS = 3;
const NO_ANSWER = "The server is not answering. If it is down, the lost time will be given back.";

/**
 * Returns the clock's `node`, a `note` that explains a stopped clock, and a `render` function.
 * While the server does not answer, the page cannot know the time left, so it shows none.
 */
export function turnClock(view, signal) {
  const time = el("span");
  const node = el("span.clock", { role: "timer", "aria-label": "Time left" }, icon("clock"), time);
  const note = el("p.clock-note");
  let isCutOff = false;

  function render() {
    const deadline = view.match?.turn_ends_at;
    const seconds = (Date.parse(deadline) - serverNow()) / 1000;
    const isUnknown = Boolean(deadline) && (isCutOff || seconds < -GRACE_SECONDS);
    node.hidden = !deadline;
    fillIfChanged(note, el("span", isUnknown && NO_ANSWER));
    if (!deadline) return;
    fill(time, isUnknown ? "–:––" : clockWords(seconds));
    node.toggleAttribute("data-urgent", !isUnknown && seconds < URGENT_SECONDS);
  }

  for (const type of ["failed", "silent", "answered"]) {
    connection.addEventListener(type, () => (isCutOff = type !== "answered"), { signal });
  }
  keepTicking(render, signal);
  return { node, note, render };
}
