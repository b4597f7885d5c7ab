// Before every seat is taken: the link to share, or a seat to take.

import { sitAsPlayer } from "../api/calls.js";
import { appearance } from "../player/naming.js";
import { isDuel } from "../rules/seats.js";
import { clockWords } from "../rules/time.js";
import { form, submitButton } from "../ui/controls.js";
import { linkBox } from "../ui/copy.js";
import { el } from "../ui/dom.js";
import { DUEL_WORDS, SCORING_WORDS, searchFormAddress } from "./words.js";

function terms(match) {
  const { scoring, turn_seconds: seconds } = match;
  const clock = seconds && [
    " The first code has no clock.",
    ` Each turn after it has ${clockWords(seconds)}, and running out forfeits.`,
  ];
  return el("p.muted", isDuel(match) ? DUEL_WORDS : SCORING_WORDS[scoring], clock);
}

/** The lobby of a paired duel or a rematch, whose seats cannot be taken through the link. */
function reserved(heading, text, href, label) {
  const link = el("a.button", { href }, label);
  return el("section.panel.stage", el("h2", heading), el("p.muted", text), link);
}

function search(match) {
  const text = "This duel starts when somebody else looks for one too.";
  return reserved("No opponent yet", text, searchFormAddress(match), "Find an opponent");
}

function rematchLobby({ match, held }) {
  const who = match.seats === 2 ? "your opponent" : "everyone";
  const text = held.length
    ? `It starts here as soon as ${who} accepts.`
    : "If you played the last match, accept the offer there.";
  const heading = held.length ? "Rematch offered" : "A rematch is on offer";
  return reserved(heading, text, `#/match/${match.rematch_of}`, "See the last match");
}

function invitation({ id, match }) {
  return el(
    "section.panel.stage",
    el("h2", isDuel(match) ? "Invite your opponent" : "Invite the others"),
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
      () => view.held.length > 0 || view.match.status !== "waiting",
    );
  };
  const line = el("div.spread.fitted", player.node, submitButton("Take a seat"));
  return form("form.panel.stage", join, el("h2", "You are invited"), terms(view.match), line);
}

export function lobby(view) {
  if (view.match.paired) return { node: search(view.match) };
  if (view.match.rematch_of) return { node: rematchLobby(view) };
  return { node: view.held.length ? invitation(view) : joinForm(view) };
}
