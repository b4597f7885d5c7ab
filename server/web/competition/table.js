// The table of entrants, which challenges and contests share. A "competition" is either of the two.

import { call } from "../api/http.js";
import { numberWords } from "../rules/words.js";
import { playerToken } from "../stored/player.js";
import { button } from "../ui/controls.js";
import { chip, el, fill, focusFirst, named } from "../ui/dom.js";
import { follow } from "../ui/live.js";

/** A class fits in the first read. The longest table that the API allows fits in the second. */
const [FIRST_ROWS, ALL_ROWS] = [40, 1000];

const pathOf = (kind, id, rows) => `/${kind}s/${id}?limit=${rows}`;

/** Reads a "challenge" or a "contest", with the first rows of its table. */
export function readCompetition(kind, id, rows = FIRST_ROWS) {
  return call("GET", pathOf(kind, id, rows), { token: playerToken() });
}

function row(entry, { rank, detail, result, plot }) {
  const place = rank(entry);
  return el(
    "tr",
    { "data-own": entry.you },
    el("td", el("span.rank", { "data-rank": place }, place ? numberWords(place) : "–")),
    el("th", { scope: "row" }, named(entry.name), entry.you && [" ", chip("you")], detail?.(entry)),
    el("td.result", result(entry)),
    plot && el("td.plot", plot.cell(entry)),
  );
}

function entrantsTable(competition, layoutFor) {
  const { entries, entrants, closed, you } = competition;
  if (entrants === 0) {
    return el("p.muted.nobody", closed ? "Nobody entered." : "Nobody has entered yet.");
  }
  // The player's own entry is listed even if it ranks below the rows that were read.
  const listed = you && !entries.some((entry) => entry.you) ? [...entries, you] : entries;
  const layout = layoutFor(competition, listed);
  const heading = (selector, text) => el(selector, { scope: "col" }, text);
  const headings = el(
    "tr",
    [heading("th", "Rank"), heading("th", "Name"), heading("th.result", layout.heading)],
    layout.plot && heading("th.plot", layout.plot.heading),
  );
  const rows = listed.map((entry) => row(entry, layout));
  const attributes = { "data-plotted": Boolean(layout.plot) };
  const table = el("table.entrants", attributes, el("thead", headings), el("tbody", rows));
  return [layout.above, table, layout.below];
}

/**
 * Builds a competition's table from its `first` state, and keeps it up to date while `goesOn`.
 * `onChange` is called with each state, including the first.
 *
 * `layoutFor(competition, entries)` describes the table. It returns the `heading` of the results,
 * and the functions `rank` and `result`, which read an entry. It may also return a `detail` to put
 * under each name, a `plot` with a `heading` and a `cell` function, and words for `above` and `below`.
 */
export function liveTable(kind, first, { layoutFor, goesOn, onChange }, signal) {
  const [body, more] = [el("div.stack"), button("Show all", showAll)];
  const node = el("div.stack.competition", body, more);
  let following = new AbortController();

  function render(now) {
    const title = el("h2", now.closed ? "Final table" : "Table");
    fill(body, title, entrantsTable(now, layoutFor));
    fill(more, `Show all ${numberWords(now.entrants)} entrants`);
    more.hidden = !now.next_cursor;
    onChange(now);
  }

  // Each reply holds every row on show, because ranks can change between two pages.
  function followFrom(now, rows) {
    following.abort();
    following = new AbortController();
    render(now);
    const stop = AbortSignal.any([signal, following.signal]);
    follow(pathOf(kind, first.id, rows), now, { goesOn, onChange: render }, stop);
  }

  async function showAll() {
    followFrom(await readCompetition(kind, first.id, ALL_ROWS), ALL_ROWS);
    focusFirst(body);
  }

  followFrom(first, FIRST_ROWS);
  return node;
}
