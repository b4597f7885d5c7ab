// Choosing what to play.

import { createGame, listVariants } from "../api/calls.js";
import { codeStrip } from "../board/pegs.js";
import { whyNotRules } from "../rules/legality.js";
import { boardWords, plural, variantTitle } from "../rules/words.js";
import { unfinished } from "../stored/games.js";
import { playerToken } from "../stored/player.js";
import { keepSetup, lastSetup, rulesOf } from "../stored/setup.js";
import { button, form, submitButton } from "../ui/controls.js";
import { el, fill, go, repeat } from "../ui/dom.js";
import { customRules } from "./custom-rules.js";

/** The end of the palette, which is what sets one variant apart from the next. */
function sampleCode(variant) {
  const values = variant.palette.slice(-variant.rules.pegs).map((look) => look.value);
  return codeStrip(values, variant);
}

function card(name, chosen, picture, description, figures) {
  return el(
    "label.card",
    el("input.unseen", { type: "radio", name: "variant", value: name, checked: name === chosen }),
    el("b", variantTitle(name)),
    el("span.sample", { "aria-hidden": "true" }, picture),
    el("span.about", description),
    el("span.figures", figures),
  );
}

function variantCards(variants, chosen) {
  const named = variants.map((variant) => {
    const figures = plural(variant.codes, "code");
    return card(variant.name, chosen, sampleCode(variant), variant.description, figures);
  });
  const covers = el(
    "span.strip",
    { "--count": 4 },
    repeat(4, () => el("span.cover", "?")),
  );
  const custom = card(
    "custom",
    chosen,
    covers,
    "Your own board, repeats and blanks.",
    "Up to 10 pegs",
  );
  return el("fieldset.cards", el("legend.unseen", "Variant"), named, custom);
}

function hero() {
  const address = unfinished();
  return el(
    "div.hero",
    el("h1", "Crack the code"),
    el("p.muted", "A row of pegs is hidden. Every guess is scored, and every score is a clue."),
    address && el("a.button", { href: address }, `Go back to your ${address.split("/")[1]}`),
  );
}

/** The bar that names the chosen setup and starts it. */
function launcher(variants, playDaily) {
  const summary = el("p", { role: "status" });
  const play = submitButton("Play");
  const daily = button("Daily code", playDaily, { picture: "calendar" });
  const friends = button("With friends", () => go("#/match"), { picture: "pair" });

  function render(setup) {
    const rules = rulesOf(setup, variants);
    const reason = whyNotRules(rules);
    const about = reason ? el("span.fault", reason) : el("span.muted", boardWords(rules));
    fill(summary, el("b", variantTitle(setup.variant)), " ", about);
    play.disabled = friends.disabled = Boolean(reason);
    // Only the named variants have a daily code.
    daily.disabled = Boolean(setup.rules);
  }

  return { node: el("div.launch", summary, el("div.actions", play, daily, friends)), render };
}

export async function homeScreen() {
  const variants = await listVariants();
  const last = lastSetup(variants);
  const cards = variantCards(variants, last.variant);
  const custom = customRules(last.rules ?? variants[0].rules);
  const launch = launcher(variants, () => play({ daily: true }));

  function chosenSetup() {
    const variant = cards.querySelector(":checked").value;
    return variant === "custom" ? { variant, rules: custom.read() } : { variant };
  }

  async function play(extra) {
    const game = await createGame({ ...chosenSetup(), ...extra }, playerToken());
    go(`#/game/${game.id}`);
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
  return el("div.home", hero(), picker);
}
