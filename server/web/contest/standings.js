// A contest's table.

import { plural } from "../rules/words.js";
import { el } from "../ui/dom.js";
import { standingsRow, standingsTable } from "../ui/figures.js";
import { scoreWithError, scoringWords } from "./words.js";

export function contestTable(contest) {
  const { entries, entrants, games, open, you } = contest;
  if (entrants === 0) {
    return el("p.muted.nobody", open ? "Nobody has entered yet." : "Nobody entered.");
  }
  const columns = {
    Score: (entry) => el("span.unbroken", scoreWithError(entry)),
    Played: (entry) => `${games - entry.playing}/${games}`,
  };
  const listed = you && !entries.some((entry) => entry.you) ? [...entries, you] : entries;
  const rows = listed.map((entry) => standingsRow(entry, columns));
  return [
    standingsTable(columns, el("tbody", rows)),
    el("p.muted", scoringWords(contest)),
    entrants > entries.length && el("p.muted", `${plural(entrants, "entrant")} in all.`),
  ];
}
