// Making a contest, and finding those that the player made or entered.

import { listVariants } from "../api/calls.js";
import { ownContests } from "../contest/list.js";
import { competitionForm, setupField } from "../maker/form.js";
import { makeContest } from "../maker/making.js";
import { sendExplained } from "../maker/refusals.js";
import { ticketFields } from "../maker/roster.js";
import { timeFields } from "../maker/times.js";
import { plural } from "../rules/words.js";
import { field, select, submitButton } from "../ui/controls.js";
import { el } from "../ui/dom.js";

const HOW =
  "Each player gets a few games, with secret codes of their own. " +
  "The fewest guesses on average wins.";
const GAMES = [2, 3, 5, 10, 20, 100].map((count) => [count, plural(count, "game")]);

async function create(body, token, choices) {
  return `#/manage/${await sendExplained(body, (order) => makeContest(order, choices, token))}`;
}

function contestForm(variants, signal) {
  const [setup, games] = [setupField(variants), select(GAMES, 3)];
  const [tickets, times] = [ticketFields({ optional: true }), timeFields()];
  const { node, make } = competitionForm(
    {
      kind: "contest",
      setup,
      fields: [
        field("Length", games),
        [el("h2", "Who plays"), tickets.kind, tickets.details],
        [el("h2", "When"), times.nodes],
      ],
      ending: submitButton("Make the contest"),
      controls: { variant: setup.control, games, ...tickets.controls, ...times.controls },
      create,
      onSubmit: () => make({ games: Number(games.value), ...tickets.read(), ...times.read() }),
    },
    signal,
  );
  tickets.render();
  times.render();
  return node;
}

export async function newContestScreen({ signal }) {
  return el(
    "section.panel.narrow.making",
    el("h1", "Hold a contest"),
    el("p.muted", HOW),
    contestForm(await listVariants(), signal),
    ownContests(),
  );
}
