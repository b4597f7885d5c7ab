// The two ways of telling the player something: a notice for all, and words for a screen reader.

import { el, fill } from "./dom.js";
import { icon } from "./icons.js";

const notice = document.querySelector("#notice");
const spoken = document.querySelector("#spoken");

export const clearSpoken = () => fill(spoken);
export const speak = (text) => spoken.append(el("p", text));

let shown = new AbortController();

/** The notice, and then any banners that stick to the top of the window below it. */
const pinned = new Set([notice]);

/** Stacks the pinned parts, and tells the style sheets how much of the window's top they take. */
function makeRoom() {
  let height = 0;
  for (const part of pinned) {
    part.style.top = `${height}px`;
    height += part.offsetHeight;
  }
  document.documentElement.style.setProperty("--notice-height", `${height}px`);
}

const resizes = new ResizeObserver(makeRoom);
resizes.observe(notice);

/** Shows a sticky banner below the notice, on every screen, until `signal` is aborted. */
export function pinBanner(banner, signal) {
  document.querySelector("main").before(banner);
  pinned.add(banner);
  resizes.observe(banner);
  signal.addEventListener("abort", () => {
    resizes.unobserve(banner);
    pinned.delete(banner);
    banner.remove();
    makeRoom();
  });
}

/** Scrolls the control that was just used back into view, if the notice has covered or moved it. */
function uncover(control) {
  makeRoom();
  control?.scrollIntoView({ block: "nearest" });
}

/** The control that has the focus, unless the player has scrolled away from it. */
function controlInView() {
  const control = document.activeElement;
  const { top, bottom } = control.getBoundingClientRect();
  return control !== document.body && bottom > 0 && top < innerHeight ? control : null;
}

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
  const control = controlInView();
  fill(notice, el("div.notice", { "data-passing": passing }, body));
  uncover(control);
  return shown.signal;
}
