// Before every seat is taken: the link to share, or a seat to take.

import { sitAsPlayer } from "../api/calls.js";
import { appearance } from "../player/naming.js";
import { clockWords } from "../rules/time.js";
import { form, submitButton } from "../ui/controls.js";
import { linkBox } from "../ui/copy.js";
import { el } from "../ui/dom.js";
import { SCORING_WORDS } from "./words.js";

function terms({ scoring, turn_seconds: seconds }) {
  const clock =
    seconds && ` Each turn has ${clockWords(seconds)} on the clock, and running out forfeits.`;
  return el("p.muted", SCORING_WORDS[scoring], clock);
}

function invitation({ id, match }) {
  return el(
    "section.panel.stage",
    el("h2", "Invite the others"),
    el("p.muted", "Whoever opens this link can take a free seat."),
    linkBox(`#/match/${id}`),
    terms(match),
  );
}

function joinForm(view) {
  const player = appearance();
  const join = async () => {
    const token = await player.token();
    await view.make(
      () => sitAsPlayer(view.id, token),
      () => view.held.length > 0,
    );
  };
  const line = el("div.spread.fitted", player.node, submitButton("Take a seat"));
  return form("form.panel.stage", join, el("h2", "You are invited"), terms(view.match), line);
}

export function lobby(view) {
  return { node: view.held.length ? invitation(view) : joinForm(view) };
}
