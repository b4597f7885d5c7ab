// Setting up a match: on one device, by a link, or against the computer.

import { listVariants } from "../api/calls.js";
import { matchOptions } from "../match/options.js";
import { setupLine } from "../match/setup-line.js";
import { startOwnMatch, startSharedMatch } from "../match/starting.js";
import { DUEL_WORDS, SCORING_WORDS } from "../match/words.js";
import { appearance } from "../player/naming.js";
import { isDuel } from "../rules/seats.js";
import { keepFilled } from "../stored/forms.js";
import { currentPlayer, hasName } from "../stored/player.js";
import { lastSetup } from "../stored/setup.js";
import { field, form, nameInput, submitButton } from "../ui/controls.js";
import { el, fill, repeat } from "../ui/dom.js";

const HOW = "You take turns to hide a code, and the others break it together, a guess each. ";

export async function newMatchScreen({ query, signal }) {
  const variants = await listVariants();
  const setup = lastSetup(variants);
  const [fields, player] = [matchOptions(query), appearance()];
  const names = repeat(4, (index) => nameInput({ placeholder: `Player ${index + 1}` }));
  const nameFields = names.map((input, index) => field(`Player ${index + 1}`, input));
  const how = el("p.muted");
  if (hasName()) names[0].value = currentPlayer().name;
  keepFilled("match-names", { ...names });

  function render() {
    const { place, options } = fields.read();
    nameFields.forEach((node, index) => (node.hidden = place !== "here" || index >= options.seats));
    player.node.hidden = place === "here";
    fill(how, isDuel(options) ? DUEL_WORDS : [HOW, SCORING_WORDS[options.scoring]]);
  }

  async function start() {
    const { place, options } = fields.read();
    const all = { ...setup, ...options };
    if (place === "here") await startSharedMatch(all, names.slice(0, options.seats), signal);
    else await startOwnMatch(all, await player.token(), signal);
  }

  fields.node.addEventListener("change", render);
  render();
  return form(
    "form.panel.narrow",
    start,
    el("h1", "Play a match"),
    how,
    setupLine(setup, variants),
    fields.node,
    el("div.fields", nameFields, player.node),
    submitButton("Start the match"),
    el(
      "p.muted",
      "Not all free at once? ",
      el("a", { href: "#/challenge" }, "Set a challenge"),
      ".",
    ),
  );
}
