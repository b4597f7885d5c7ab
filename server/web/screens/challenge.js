// A challenge: one code for all who have its link, and how each has done.

import { enterChallenge, getChallenge } from "../api/calls.js";
import { entrantsTable, followChallenge } from "../challenge/standings.js";
import { appearance } from "../player/naming.js";
import { timeWords } from "../rules/time.js";
import { boardWords, returnWords, variantTitle } from "../rules/words.js";
import { wasChosenHere } from "../stored/challenges.js";
import { playerToken } from "../stored/player.js";
import { form, submitButton } from "../ui/controls.js";
import { linkBox } from "../ui/copy.js";
import { el, fill, fillIfChanged, go, named } from "../ui/dom.js";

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

function ownPart({ id, open, you, your_game_id: gameId }, entering) {
  if (you) {
    return el("a.button.primary", { href: `#/game/${gameId}` }, returnWords(you));
  }
  if (wasChosenHere(id)) return el("p.muted", "You chose the code, so you can only watch.");
  return open ? entering : el("p.muted", "Nobody can enter now.");
}

export async function challengeScreen({ id, signal }) {
  const challenge = await getChallenge(id, playerToken());
  const { label, variant, rules, maker } = challenge;
  const [closing, own, table] = [el("span"), el("div.stack"), el("div")];
  const entering = entryForm(id, signal);
  const invitation = el(
    "div.stack",
    el("h2", "Invite others"),
    linkBox(`#/challenge/${id}`, "plain"),
  );

  function render(now) {
    fill(closing, `It ${now.open ? "closes" : "closed"} on ${timeWords(now.closes_at)}.`);
    fillIfChanged(own, ownPart(now, entering));
    fill(table, entrantsTable(now));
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
  );
}
