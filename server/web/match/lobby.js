// Before every seat is taken: the link to share, or a seat to take.

import { currentPlayer } from "../stored/player.js";
import { claimSeat } from "../stored/seats.js";
import { button, field, form, nameInput, submitButton } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";

function invitation() {
  const link = el("input", {
    type: "text",
    readonly: true,
    value: location.href,
    "aria-label": "Link",
  });
  const outcome = el("p.muted", { role: "status" });

  async function copy() {
    link.select();
    try {
      await navigator.clipboard.writeText(link.value);
      fill(outcome, "Copied.");
    } catch {
      // There is no clipboard on plain http, and elsewhere it may be refused.
      fill(outcome, "The link is selected. Copy it from the box.");
    }
  }

  return el(
    "section.panel.stage",
    el("h2", "Invite the others"),
    el("p.muted", "Whoever opens this link can take a free seat."),
    el("div.spread", link, button("Copy", copy, { kind: "primary", picture: "copy" })),
    outcome,
  );
}

function joinForm(view) {
  const name = nameInput({ value: currentPlayer()?.name, "data-first": true });
  const join = async () => {
    await claimSeat(view.id, name.value.trim());
    await view.reload();
  };
  const line = el("div.spread", field("Your name", name), submitButton("Take a seat"));
  return form("form.panel.stage", join, el("h2", "You are invited"), line);
}

export function lobby(view) {
  return { node: view.held.length ? invitation() : joinForm(view) };
}
