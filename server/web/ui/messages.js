// The two ways of telling the player something: a notice for all, and words for a screen reader.

import { el, fill } from "./dom.js";
import { icon } from "./icons.js";

const notice = document.querySelector("#notice");
const spoken = document.querySelector("#spoken");

export const clearNotice = () => fill(notice);
export const clearSpoken = () => fill(spoken);
export const speak = (text) => spoken.append(el("p", text));

export function showNotice(text) {
  const attributes = { type: "button", "aria-label": "Dismiss", onclick: clearNotice };
  const dismiss = el("button.bare", attributes, icon("close"));
  fill(notice, el("div.notice", icon("warning"), el("p", text), dismiss));
}
