// Making a contest, and finding those that the player made or entered.

import { listVariants } from "../api/calls.js";
import { ownContests } from "../contest/list.js";
import { makeContest } from "../contest/making.js";
import { appearance } from "../player/naming.js";
import { HOURS } from "../rules/time.js";
import { boardWords, plural } from "../rules/words.js";
import { keepFilled } from "../stored/forms.js";
import { lastSetup, rulesOf } from "../stored/setup.js";
import { field, form, nameInput, select, submitButton, variantSelect } from "../ui/controls.js";
import { el, fill, go } from "../ui/dom.js";

const HOW =
  "Each entrant plays a few games, on codes of their own. The fewest guesses on average wins.";
const counted = (counts, word) => counts.map((count) => [count, plural(count, word)]);
const GAMES = counted([2, 3, 5, 10, 20, 100], "game");
const TICKETS = [[0, "No tickets"], ...counted([2, 5, 10, 20, 30, 50, 100], "ticket")];
const OPEN_TO_ALL = "Anyone with the link may enter, and could try again under another name.";
const BY_TICKET = "You get a link for each ticket, which admits one player.";

function contestForm(variants, signal) {
  const last = lastSetup(variants);
  const custom = last.rules ? [{ name: "custom" }] : [];
  const variant = variantSelect([...variants, ...custom], last.variant);
  const [label, games] = [nameInput({}), select(GAMES, 3)];
  const [hours, tickets] = [select(HOURS, 168), select(TICKETS, 0)];
  const [player, about] = [appearance(), el("p.muted")];
  const forgetForm = keepFilled("new-contest", { label, variant, games, hours, tickets });
  const setup = () => (variant.value === "custom" ? last : { variant: variant.value });

  async function create() {
    const order = {
      ...setup(),
      label: label.value.trim() || null,
      games: Number(games.value),
      hours: Number(hours.value),
      tickets: Number(tickets.value) || null,
    };
    const contest = await makeContest(order, await player.token());
    forgetForm();
    go(`#/contest/${contest.id}`, signal);
  }

  function render() {
    const entry = Number(tickets.value) ? BY_TICKET : OPEN_TO_ALL;
    fill(about, `${boardWords(rulesOf(setup(), variants))}. ${entry}`);
  }

  render();
  return form(
    "form.stack",
    create,
    el(
      "div.fields",
      { onchange: render },
      field("Variant", variant),
      field("Length", games),
      field("Open for", hours),
      field("Tickets", tickets),
    ),
    about,
    el("div.fields", field("Title (optional)", label), player.node),
    submitButton("Make the contest"),
  );
}

export async function newContestScreen({ signal }) {
  return el(
    "section.panel.narrow",
    el("h1", "Hold a contest"),
    el("p.muted", HOW),
    contestForm(await listVariants(), signal),
    ownContests(),
  );
}
