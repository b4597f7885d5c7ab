// A challenge: one code for all who have its link, and how each has done.

import { enterChallenge } from "../api/calls.js";
import { challengeTable, lateWords } from "../challenge/standings.js";
import { guestNaming, obstacleLine } from "../competition/entering.js";
import { readCompetition } from "../competition/table.js";
import { appearance } from "../player/naming.js";
import { closingWords } from "../rules/time.js";
import { boardWords, returnWords, variantTitle } from "../rules/words.js";
import { form, submitButton } from "../ui/controls.js";
import { linkBox } from "../ui/copy.js";
import { el, fill, fillIfChanged, go, named } from "../ui/dom.js";
import { loadModule } from "../ui/modules.js";

function entryForm(id, signal) {
  const player = appearance();
  const enter = async () => {
    const game = await enterChallenge(id, await player.token());
    go(`#/game/${game.id}`, signal);
  };
  return form(
    "form.stack",
    enter,
    el("p.muted", "You have one try, with no hints. Fewest guesses wins, and then least time."),
    el("div.spread.fitted", player.node, submitButton("Start my try")),
  );
}

function ownPart(challenge, entering) {
  const { you, cannot_enter: obstacle, your_game_id: gameId } = challenge;
  if (you) return el("a.button.primary", { href: `#/game/${gameId}` }, returnWords(you));
  return obstacle ? obstacleLine(challenge) : entering;
}

/** Only the challenge's maker loads this button's module. */
const closeButton = async (id, onClosed) =>
  (await loadModule("maker/closing.js")).closeButton("challenge", id, onClosed);

export async function challengeScreen({ id, signal, reload }) {
  const challenge = await readCompetition("challenge", id);
  const { label, variant, rules, maker } = challenge;
  const [closing, own, naming] = [el("span"), el("div.stack"), guestNaming(reload)];
  const entering = entryForm(id, signal);
  const invitation = el(
    "div.stack",
    el("h2", "Invite others"),
    linkBox(`#/challenge/${id}`, "plain"),
  );
  const closer = challenge.yours && (await closeButton(id, render));

  function render(now) {
    if (closer) closer.hidden = now.closed;
    fill(closing, closingWords(now), lateWords(now));
    fillIfChanged(own, ownPart(now, entering));
    naming.render(now);
    invitation.hidden = !now.open;
  }

  return el(
    "section.panel.narrow",
    el("h1", label ? named(label) : `${variantTitle(variant)} challenge`),
    el("p", el("b", variantTitle(variant)), ` · ${boardWords(rules)}`),
    el("p.muted", "Set by ", named(maker), ". ", closing),
    own,
    naming.node,
    challengeTable(challenge, render, signal),
    invitation,
    closer,
  );
}
