// What a maker's screen shows to anyone who is not the contest's maker.

import { el } from "../ui/dom.js";

export function outsiderPanel({ id }) {
  return el(
    "section.panel.narrow",
    el("h1", "Only the contest’s maker can see this"),
    el(
      "p",
      "If you made it on another device, copy your key from Records there, and ",
      el("a", { href: "#/records" }, "enter the key here"),
      ".",
    ),
    el("a.button", { href: `#/contest/${id}` }, "See the table"),
  );
}
