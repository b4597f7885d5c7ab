// The leaderboards: of all time or of today's code, for people or for bots.

import { getLeaderboard, listVariants } from "../api/calls.js";
import { nameOffer } from "../player/naming.js";
import { localDate } from "../rules/time.js";
import { playerToken } from "../stored/player.js";
import { lastSetup } from "../stored/setup.js";
import { field, select, variantSelect } from "../ui/controls.js";
import { el, fill, keepInAddress } from "../ui/dom.js";
import { standingsRow, standingsTable } from "../ui/figures.js";
import { loaded } from "../ui/loaded.js";
import { paged } from "../ui/paged.js";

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

async function standings({ variant, period, bots }) {
  const date = period === "today" && localDate();
  const columns = date ? DAILY : ALL_TIME;
  const [rows, own] = [el("tbody"), el("tbody")];
  let reached = false;

  /** The player's own entry stands below the others until a page has reached it. */
  async function read(cursor) {
    const page = await getLeaderboard(variant, { date, bots, cursor }, playerToken());
    reached ||= page.entries.some((entry) => entry.you);
    fill(own, !reached && page.you && standingsRow(page.you, columns));
    return { items: page.entries, cursor: page.next_cursor };
  }

  const more = await paged(rows, read, (entry) => standingsRow(entry, columns));
  if (!rows.children.length) return el("p.muted.nobody", "Nobody is on this board yet.");
  return [standingsTable(columns, rows, own), more];
}

export async function leaderboardScreen({ query }) {
  const variants = await listVariants();
  const variant = variantSelect(variants, query.variant ?? lastSetup(variants).variant);
  const [period, bots] = [select(PERIODS, query.period), select(KINDS, query.bots)];
  const board = el("div");
  const chosen = () => ({ variant: variant.value, period: period.value, bots: bots.value });

  function render() {
    fill(
      board,
      loaded(() => standings(chosen())),
    );
  }

  function onchange() {
    keepInAddress(chosen());
    render();
  }

  render();
  return el(
    "section.panel.narrow.leaderboard",
    el("h1", "Leaderboard"),
    el(
      "div.fields",
      { onchange },
      field("Variant", variant),
      field("Period", period),
      field("Players", bots),
    ),
    board,
    nameOffer("to be on the boards, with your wins so far"),
  );
}
