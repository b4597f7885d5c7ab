// A challenge: one code for all who have its link, and how each has done.

import { enterChallenge, getChallenge } from "../api/calls.js";
import { challengeTable, followChallenge, lateWords } from "../challenge/standings.js";
import { appearance } from "../player/naming.js";
import { takesEntries } from "../rules/legality.js";
import { closingWords } from "../rules/time.js";
import { boardWords, returnWords, variantTitle } from "../rules/words.js";
import { playerToken } from "../stored/player.js";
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

/** `may_enter` speaks only of players, and a newcomer becomes one by entering. */
function ownPart(challenge, isNewcomer, entering) {
  const { you, may_enter: mayEnter, your_game_id: gameId } = challenge;
  if (you) return el("a.button.primary", { href: `#/game/${gameId}` }, returnWords(you));
  if (!takesEntries(challenge)) return el("p.muted", "Nobody can enter now.");
  if (mayEnter || isNewcomer) return entering;
  return el("p.muted", "You chose the code, so you can only watch.");
}

/** Only the challenge's maker loads this button's module. */
const closeButton = async (id, onClosed) =>
  (await loadModule("maker/closing.js")).closeButton("challenge", id, onClosed);

export async function challengeScreen({ id, signal }) {
  const token = playerToken();
  const challenge = await getChallenge(id, token);
  const { label, variant, rules, maker } = challenge;
  const [closing, own, table] = [el("span"), el("div.stack"), el("div")];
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
    fillIfChanged(own, ownPart(now, !token || !playerToken(), entering));
    fill(table, challengeTable(now));
    invitation.hidden = !now.open;
  }

  followChallenge(challenge, render, signal);
  return el(
    "section.panel.narrow",
    el("h1", label ? named(label) : `${variantTitle(variant)} challenge`),
    el("p", el("b", variantTitle(variant)), ` · ${boardWords(rules)}`),
    el("p.muted", "Set by ", named(maker), ". ", closing),
    own,
    table,
    invitation,
    closer,
  );
}
