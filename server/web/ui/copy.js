// Text to be copied: a link, a key or a result.

import { button } from "./controls.js";
import { el, fill } from "./dom.js";

/** `control` is a read-only input or textarea that holds the text. */
export function copyBox(control, label = "Copy", kind = "primary") {
  const outcome = el("p.muted", { role: "status" });

  async function copy() {
    try {
      await navigator.clipboard.writeText(control.value);
      fill(outcome, "Copied.");
    } catch {
      // There is no clipboard on plain http, and elsewhere it may be refused.
      if (control.type === "password") control.type = "text";
      control.select();
      fill(outcome, "It is selected. Copy it from the box.");
    }
  }

  const copier = button(label, copy, { kind, picture: "copy" });
  return el("div.copying", el("div.spread", control, copier), outcome);
}

const isLoopback = /^(127\.[\d.]+|\[::1?\]|0\.0\.0\.0|(.+\.)?localhost)$/.test(location.hostname);

/** The whole link to one of this page's screens. */
export const linkTo = (address) => new URL(address, location.href).href;

/** A warning that links to this page will not work on other devices, or false if they will. */
export const loopbackWarning = (subject = "This link works") =>
  isLoopback &&
  el(
    "p.muted",
    `${subject} only on this computer. For other devices, start the server with `,
    el("code.flag", "--host 0.0.0.0"),
    " and open it by this computer’s network address.",
  );

export function linkBox(address, kind) {
  const attributes = { type: "text", readonly: true, "aria-label": "Link" };
  const box = copyBox(el("input", { ...attributes, value: linkTo(address) }), "Copy", kind);
  return [box, loopbackWarning()];
}
