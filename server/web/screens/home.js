// Choosing what to play.

import { createGame, listVariants } from "../api/calls.js";
import { playDaily } from "../daily/play.js";
import { variantCards } from "../home/cards.js";
import { customRules } from "../home/custom-rules.js";
import { unfinishedPanel } from "../home/unfinished.js";
import { AGAINST_THE_COMPUTER, startOwnMatch } from "../match/starting.js";
import { whyNotRules } from "../rules/legality.js";
import { localDate } from "../rules/time.js";
import { boardWords, variantTitle } from "../rules/words.js";
import { ensurePlayer } from "../player/account.js";
import { keepSetup, lastCustomRules, lastSetup, rulesOf } from "../stored/setup.js";
import { button, form, submitButton } from "../ui/controls.js";
import { el, fill, go } from "../ui/dom.js";
import { report } from "../ui/trouble.js";

/** The bar that names the chosen setup and starts it. */
function launcher(variants, chosenSetup, signal) {
  const daily = () => playDaily(chosenSetup().variant, localDate(), signal);
  const computer = async () =>
    startOwnMatch({ ...chosenSetup(), ...AGAINST_THE_COMPUTER }, await ensurePlayer(), signal);
  const summary = el("p", { role: "status" });
  const buttons = {
    play: submitButton("Play"),
    daily: button("Daily code", daily, { picture: "calendar" }),
    computer: button("Against the computer", computer, { picture: "computer" }),
    friends: button("With friends", () => go("#/match", signal), { picture: "pair" }),
  };

  function render(setup) {
    const rules = rulesOf(setup, variants);
    const reason = whyNotRules(rules);
    const about = reason ? el("span.fault", reason) : el("span.muted", boardWords(rules));
    fill(summary, el("b", variantTitle(setup.variant)), " ", about);
    for (const each of Object.values(buttons)) each.disabled = Boolean(reason);
    // Only the named variants have a daily code.
    buttons.daily.disabled = Boolean(setup.rules);
  }

  const { play, ...others } = buttons;
  return {
    node: el("div.launch", summary, play, el("div.actions", Object.values(others))),
    render,
  };
}

export async function homeScreen({ signal }) {
  const variants = await listVariants();
  // A new game can be had even if the old ones cannot be listed.
  const unfinished = await unfinishedPanel().catch((error) => signal.aborted || report(error));
  const cards = variantCards(variants, lastSetup(variants).variant);
  const custom = customRules(lastCustomRules() ?? variants[0].rules);
  const launch = launcher(variants, chosenSetup, signal);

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
    launch.render(setup);
  }

  const picker = form("form.stack", play, cards, custom.node, launch.node);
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
  return el("div.home", hero, unfinished, picker);
}
