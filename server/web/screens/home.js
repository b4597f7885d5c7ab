// Choosing what to play.

import { createGame, listVariants } from "../api/calls.js";
import { variantCards } from "../home/cards.js";
import { customRules } from "../home/custom-rules.js";
import { unfinishedPanel } from "../home/turns.js";
import { waysToPlay } from "../home/ways.js";
import { whyNotRules } from "../rules/legality.js";
import { boardWords, variantTitle } from "../rules/words.js";
import { ensurePlayer } from "../player/account.js";
import { keepSetup, lastCustomRules, lastSetup, rulesOf } from "../stored/setup.js";
import { button, form, submitButton } from "../ui/controls.js";
import { el, fill, go } from "../ui/dom.js";
import { report } from "../ui/trouble.js";

/** The bar that names the chosen setup and starts it. */
function launcher(variants, showVariants) {
  const summary = el("p", { role: "status" });
  const change = button("Change", showVariants, { "aria-label": "Change the variant" });
  const play = submitButton("Play");

  /** Returns whether the setup can be played. */
  function render(setup) {
    const rules = rulesOf(setup, variants);
    const reason = whyNotRules(rules);
    const about = reason ? el("span.fault", reason) : el("span.muted", boardWords(rules));
    fill(summary, el("b", variantTitle(setup.variant)), " ", about);
    play.disabled = Boolean(reason);
    return !reason;
  }

  return { node: el("div.launch", summary, change, play), render };
}

export async function homeScreen({ signal }) {
  const variants = await listVariants();
  // A new game can be had even if the old ones cannot be listed.
  const unfinished = await unfinishedPanel(signal).catch((error) => {
    if (!signal.aborted) report(error);
  });
  const cards = variantCards(variants, lastSetup(variants).variant);
  const custom = customRules(lastCustomRules() ?? variants[0].rules);
  const launch = launcher(variants, showVariants);
  const ways = waysToPlay(chosenSetup, signal);

  function showVariants() {
    const chosen = cards.querySelector(":checked");
    chosen.focus({ preventScroll: true });
    chosen.parentElement.scrollIntoView({ block: "center" });
  }

  function chosenSetup() {
    const variant = cards.querySelector(":checked").value;
    return variant === "custom" ? { variant, rules: custom.read() } : { variant };
  }

  async function play() {
    const game = await createGame(chosenSetup(), await ensurePlayer());
    go(`#/game/${game.id}`, signal);
  }

  function render() {
    const setup = chosenSetup();
    custom.node.hidden = !setup.rules;
    ways.render(setup, launch.render(setup));
  }

  const parts = [launch.node, unfinished, ways.node, el("h2", "Variants"), cards, custom.node];
  const picker = form("form.stack", play, parts);
  picker.addEventListener("change", ({ target }) => {
    keepSetup(chosenSetup());
    render();
    if (target.value === "custom") custom.node.scrollIntoView({ block: "nearest" });
  });
  render();
  const hero = el(
    "div.hero",
    el("h1", "Crack the code"),
    el("p.muted", "A row of pegs is hidden. Every guess is scored, and every score is a clue."),
  );
  return el("div.home", hero, picker);
}
