// Shown in place of a screen that could not be opened.

import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";

export function troubleScreen(message, retry) {
  return el(
    "section.panel.stage",
    el("h1", "That did not open"),
    el("p.muted", message),
    el(
      "div.actions",
      retry && button("Try again", retry, { kind: "primary" }),
      el("a.button", { href: "#/" }, "Choose a game"),
    ),
  );
}
