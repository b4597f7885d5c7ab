// Choosing what to play.

import { createGame, listVariants } from "../api/calls.js";
import { variantCards } from "../home/cards.js";
import { customRules } from "../home/custom-rules.js";
import { waysToPlay } from "../home/ways.js";
import { boardWords, variantTitle } from "../rules/words.js";
import { ensurePlayer } from "../player/account.js";
import { keepSetup, lastCustomRules, lastSetup, rulesOf } from "../stored/setup.js";
import { button, form, submitButton } from "../ui/controls.js";
import { el, fill, go } from "../ui/dom.js";
import { loadModule, prefetchModule } from "../ui/modules.js";
import { report } from "../ui/trouble.js";

/** How long home waits for the list of unfinished games before it opens without that list. */
const UNFINISHED_WAIT_MS = 100;

/** The bar that names the chosen setup and starts it. */
function launcher(variants, showVariants) {
  const summary = el("p", { role: "status" });
  const change = button("Change", showVariants, { "aria-label": "Change the variant" });
  const play = submitButton("Play");

  /** Returns whether the setup can be played. */
  function render(setup, hasConflict) {
    const rules = rulesOf(setup, variants);
    const reason = hasConflict && "These rules conflict.";
    const about = reason ? el("span.fault", reason) : el("span.muted", boardWords(rules));
    fill(summary, el("b", variantTitle(setup.variant)), " ", about);
    play.disabled = Boolean(reason);
    return !reason;
  }

  return { node: el("div.launch", summary, change, play), render };
}

/** If the page was opened at home, start.js has already asked for the variants. */
async function variantsForHome() {
  const early = window.earlyVariants;
  delete window.earlyVariants;
  return (await early) ?? listVariants();
}

/**
 * Fetches the variants and the panel of unfinished games. A new game can be started without the
 * old ones, so if the panel is slow, `unfinished` holds a placeholder that the panel later replaces.
 */
async function fetchParts(signal) {
  const listing = variantsForHome();
  const placeholder = el("div.pending", { hidden: true });
  const panel = loadModule("home/turns.js").then(({ unfinishedPanel }) => unfinishedPanel(signal));
  const waited = new Promise((resolve) => {
    AbortSignal.timeout(UNFINISHED_WAIT_MS).onabort = resolve;
    panel.then(resolve, resolve);
  });
  const [variants] = await Promise.all([listing, waited]);
  // The placeholder needs a parent, in case the panel is ready before the screen is built.
  const unfinished = fill(new DocumentFragment(), placeholder);
  panel.then(
    (node) => placeholder.replaceWith(node),
    (error) => {
      placeholder.remove();
      if (!signal.aborted) report(error);
    },
  );
  return { variants, unfinished };
}

export async function homeScreen({ signal }) {
  const { variants, unfinished } = await fetchParts(signal);
  const cards = variantCards(variants, lastSetup(variants).variant);
  const custom = customRules(lastCustomRules() ?? variants[0].rules, render);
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
    prefetchModule("screens/game.js");
    const game = await createGame(chosenSetup(), await ensurePlayer());
    go(`#/game/${game.id}`, signal);
  }

  function render() {
    const setup = chosenSetup();
    custom.setChosen(Boolean(setup.rules));
    ways.render(setup, launch.render(setup, setup.rules && custom.hasConflict()));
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
