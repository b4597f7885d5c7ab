// The leaderboards: of all time or of today's code, for people or for bots.

import { getLeaderboard, listVariants } from "../api/calls.js";
import { variantTitle } from "../rules/words.js";
import { currentPlayer } from "../stored/player.js";
import { lastSetup } from "../stored/setup.js";
import { button, field, select } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { loaded } from "../ui/loaded.js";

const PERIODS = [
  ["all", "All time"],
  ["today", "Today’s code"],
];
const KINDS = [
  ["false", "People"],
  ["true", "Bots"],
];
const ALL_TIME = {
  Wins: (entry) => entry.wins,
  Best: (entry) => entry.best,
  Mean: (entry) => entry.mean.toFixed(2),
};
const DAILY = { Guesses: (entry) => entry.best };

function entryRow(entry, columns) {
  const isOwn = entry.name === currentPlayer()?.name;
  return el(
    "tr",
    { "data-own": isOwn },
    el("td", el("span.rank", { "data-rank": entry.rank }, entry.rank)),
    el("th", { scope: "row" }, el("bdi", entry.name), isOwn && [" ", el("span.chip", "you")]),
    Object.values(columns).map((read) => el("td", read(entry))),
  );
}

async function standings(variant, query) {
  const columns = query.date ? DAILY : ALL_TIME;
  const rows = el("tbody");
  let cursor = null;

  async function addPage() {
    const page = await getLeaderboard(variant, cursor ? { ...query, cursor } : query);
    rows.append(...page.entries.map((entry) => entryRow(entry, columns)));
    cursor = page.next_cursor;
    more.hidden = !cursor;
  }

  const more = button("Show more", addPage);
  await addPage();
  if (!rows.children.length) return el("p.muted.nobody", "Nobody is on this board yet.");
  const headings = ["Rank", "Name", ...Object.keys(columns)].map((text) =>
    el("th", { scope: "col" }, text),
  );
  return [el("table.standings", el("thead", el("tr", headings)), rows), more];
}

export async function leaderboardScreen() {
  const variants = await listVariants();
  const variant = select(
    variants.map(({ name }) => [name, variantTitle(name)]),
    lastSetup(variants).variant,
  );
  const [period, bots] = [select(PERIODS), select(KINDS)];
  const board = el("div");

  function render() {
    const query = { bots: bots.value, ...(period.value === "today" && { date: "today" }) };
    fill(
      board,
      loaded(() => standings(variant.value, query)),
    );
  }

  render();
  return el(
    "section.panel.narrow.leaderboard",
    el("h1", "Leaderboard"),
    el(
      "div.fields",
      { onchange: render },
      field("Variant", variant),
      field("Period", period),
      field("Players", bots),
    ),
    board,
    !currentPlayer() &&
      el("p.muted", el("a", { href: "#/records" }, "Pick a name"), " to have your wins counted."),
  );
}
