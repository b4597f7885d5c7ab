// The two ways of telling the player something: a notice for all, and words for a screen reader.

import { el, fill } from "./dom.js";
import { icon } from "./icons.js";

const notice = document.querySelector("#notice");
const spoken = document.querySelector("#spoken");

export const clearSpoken = () => fill(spoken);
export const speak = (text) => spoken.append(el("p", text));

let shown = new AbortController();

export function clearNotice() {
  shown.abort();
  fill(notice);
}

/** Takes down a notice that was shown as `passing`, and leaves any other. */
export function clearPassingNotice() {
  if (notice.querySelector("[data-passing]")) clearNotice();
}

/** Returns a signal that is aborted when the notice is taken down. */
export function showNotice(text, { passing = false } = {}) {
  // Setting the same words again would have a screen reader repeat them.
  if (notice.textContent === text) return shown.signal;
  clearNotice();
  shown = new AbortController();
  const attributes = { type: "button", "aria-label": "Dismiss", onclick: clearNotice };
  const dismiss = el("button.bare", attributes, icon("close"));
  const body = [icon("warning"), el("p", text), dismiss];
  fill(notice, el("div.notice", { "data-passing": passing }, body));
  return shown.signal;
}
