// The leaderboards: of all time, of one day's code or of ratings, for people or for bots.

import { getLeaderboard, listVariants } from "../api/calls.js";
import { getRatings } from "../api/opponents.js";
import { refreshPlayer } from "../player/account.js";
import { nameOffer } from "../player/naming.js";
import { dateWords, localDate } from "../rules/time.js";
import { numberWords } from "../rules/words.js";
import { currentPlayer, playerToken } from "../stored/player.js";
import { lastSetup } from "../stored/setup.js";
import { field, select, variantSelect } from "../ui/controls.js";
import { el, fill, keepInAddress } from "../ui/dom.js";
import { ratingWithMargin, standingsRow, standingsTable } from "../ui/figures.js";
import { loaded } from "../ui/loaded.js";
import { paged } from "../ui/paged.js";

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
const RATED = {
  Rating: ratingWithMargin,
  "At least": ({ ordinal }) => el("b", numberWords(ordinal)),
  Duels: ({ won, drawn, lost }) => won + drawn + lost,
};
const WHY_THIS_ORDER =
  "The board is ordered by “At least”, which is the rating minus its margin (±). The margin says " +
  "how unsure a rating still is, and shrinks with every duel. So a long good record ranks above " +
  "a few lucky wins.";
const WHO_IS_RATED = "A player with a name is ranked after five rated duels. ";

const isDate = (text) => /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));

/** A daily board's value is its date. An address may name any date, or "today" as its `period`. */
function periodSelect({ date, period }) {
  const days = new Map([
    [localDate(), "Today’s code"],
    [localDate(1), "Yesterday’s code"],
  ]);
  if (isDate(date) && !days.has(date)) days.set(date, `The code of ${dateWords(date)}`);
  const chosen = date ?? (period === "today" ? localDate() : period);
  return select([["all", "All time"], ...days, ["ratings", "Duel ratings"]], chosen);
}

async function standings({ variant, period, date, bots }) {
  const [get, columns] =
    period === "ratings" ? [getRatings, RATED] : [getLeaderboard, date ? DAILY : ALL_TIME];
  const [rows, own] = [el("tbody"), el("tbody")];
  let reached = false;

  /** The player's own entry stands below the others until a page has reached it. */
  async function read(cursor) {
    const page = await get(variant, { date, bots, cursor }, playerToken());
    reached ||= page.entries.some((entry) => entry.you);
    fill(own, !reached && page.you && standingsRow(page.you, columns));
    return { items: page.entries, cursor: page.next_cursor };
  }

  const more = await paged(rows, read, (entry) => standingsRow(entry, columns));
  const isEmpty = !rows.children.length && !own.children.length;
  if (isEmpty) return el("p.muted.nobody", "Nobody is on this board yet.");
  return [standingsTable(columns, rows, own), more];
}

export async function leaderboardScreen({ query }) {
  const [variants] = await Promise.all([listVariants(), currentPlayer() && refreshPlayer()]);
  const variant = variantSelect(variants, query.variant ?? lastSetup(variants).variant);
  const [period, bots] = [periodSelect(query), select(KINDS, query.bots)];
  const board = el("div.stack");
  const chosen = () => ({
    variant: variant.value,
    [isDate(period.value) ? "date" : "period"]: period.value,
    bots: bots.value,
  });

  function render() {
    const find = el("a", { href: `#/opponent?variant=${variant.value}` }, "Find an opponent");
    const isRatings = period.value === "ratings";
    board.classList.toggle("ratings", isRatings);
    fill(
      board,
      isRatings && el("p.muted", WHY_THIS_ORDER),
      loaded(() => standings(chosen())),
      isRatings && el("p.muted", WHO_IS_RATED, find),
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
