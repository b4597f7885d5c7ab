// Numbers, shown: a row of figures, a chart of wins, and a table of standings.

import { guessCount, numberWords } from "../rules/words.js";
import { chip, el, named, repeat } from "./dom.js";

const shown = (value) => (Number.isInteger(value) ? numberWords(value) : (value ?? "–"));

/** `figures` has a value, or null, for each name. */
export function statistics(figures) {
  const figure = ([name, value]) => el("div", el("dt", name), el("dd", shown(value)));
  return el("dl.statistics", Object.entries(figures).map(figure));
}

/** A duel rating and its uncertainty, as in "1,650 ± 420". */
export function ratingWithMargin({ rating, margin }) {
  return [numberWords(rating), " ", el("br"), el("span.margin", `± ${numberWords(margin)}`)];
}

/** The API leaves out the numbers of guesses that never won; a chart needs those gaps. */
export function histogram(bars, own) {
  if (bars.length === 0) return null;
  const [fewest, most] = [bars[0].guesses, bars.at(-1).guesses];
  const tallest = Math.max(...bars.map((bar) => bar.games));
  const line = (guesses) => {
    const games = bars.find((bar) => bar.guesses === guesses)?.games ?? 0;
    return el(
      "li",
      { "data-own": guesses === own },
      el("span.muted", guessCount(guesses)),
      el("span.bar", { "--share": games / tallest }),
      el("b", shown(games)),
    );
  };
  const lines = repeat(most - fewest + 1, (index) => line(fewest + index));
  return el("ol.histogram", { "aria-label": "Wins by guesses" }, lines);
}

/** `columns` has, for each heading, the function that reads an entry's cell. */
export function standingsRow(entry, columns) {
  return el(
    "tr",
    { "data-own": entry.you },
    el("td", el("span.rank", { "data-rank": entry.rank }, shown(entry.rank))),
    el("th", { scope: "row" }, named(entry.name), entry.you && [" ", chip("you")]),
    Object.values(columns).map((read) => el("td", shown(read(entry)))),
  );
}

export function standingsTable(columns, ...bodies) {
  const heading = (text) => el("th", { scope: "col" }, text);
  const headings = ["Rank", "Name", ...Object.keys(columns)].map(heading);
  return el("table.standings", el("thead", el("tr", headings)), bodies);
}
