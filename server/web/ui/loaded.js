// A part of a screen that is fetched by itself, so that its failure leaves the rest standing.

import { button } from "./controls.js";
import { el, fill } from "./dom.js";
import { handle } from "./trouble.js";

export function loaded(load) {
  const node = el("div.stack");
  const start = async () => {
    fill(node, el("p.muted", "Loading…"));
    try {
      fill(node, await load());
    } catch (error) {
      fill(node, el("div.spread", el("p.muted", handle(error)), button("Try again", start)));
    }
  };
  start();
  return node;
}
