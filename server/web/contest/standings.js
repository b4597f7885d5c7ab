// A contest's table.

import { el } from "../ui/dom.js";
import { entrantsTable } from "../ui/figures.js";
import { scoreName, scoreWithError, scoringWords } from "./words.js";

export function contestTable(contest) {
  const { entrants, games } = contest;
  const columns = {
    [scoreName(contest)]: (entry) => el("span.unbroken", scoreWithError(contest, entry)),
    Played: (entry) => `${games - entry.playing}/${games}`,
  };
  return [entrantsTable(contest, columns), entrants > 0 && el("p.muted", scoringWords(contest))];
}
