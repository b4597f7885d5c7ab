// A contest's table.

import { liveTable } from "../competition/table.js";
import { el, named } from "../ui/dom.js";
import { intervalPlot, leadWords } from "./intervals.js";
import { hasResult, isAdjusted, playedWords, scoreName, scoreWords } from "./words.js";

const ADJUSTED =
  "Fewer guesses can rank lower, because guesses that luck saved are added back to the score.";
const BARS =
  "Each bar is the range that an entrant’s real skill is likely to be in. " +
  "Where two bars overlap, their order may be chance.";

function notes(contest, plot) {
  const luck = isAdjusted(contest) ? " with luck taken out" : "";
  const average = `The score is the average number of guesses${luck}, and the lowest leads.`;
  const unwon = `A game counts as ${contest.unwon_guesses} guesses unless it has been won.`;
  const chance = plot ? BARS : contest.games === 1 && "With one game, chance may decide the order.";
  return el("p.muted", [average, unwon, chance].filter(Boolean).join(" "));
}

function detail(contest, entry) {
  const { name, ticket_name: ticketName, attempt, playing } = entry;
  const facts = [
    ticketName && ticketName !== name && ["Ticket: ", named(ticketName)],
    attempt > 1 && el("b", `Attempt ${attempt}`),
    playing > 0 && playedWords(contest, entry),
  ].filter(Boolean);
  const separated = facts.map((fact, index) => [index > 0 && " · ", fact]);
  return facts.length > 0 && [" ", el("small", separated)];
}

function result(contest, entry) {
  if (!hasResult(contest, entry)) return el("span.muted", "No score");
  const guesses = el("small", `${entry.score.toFixed(2)} guesses`);
  const showsGuesses = isAdjusted(contest) && entry.playing === 0;
  return [el("b", scoreWords(contest, entry)), showsGuesses && [" ", guesses]];
}

function layoutFor(contest, entries) {
  const plot = intervalPlot(contest, entries);
  return {
    heading: scoreName(contest),
    rank: (entry) => (hasResult(contest, entry) ? entry.rank : null),
    detail: (entry) => detail(contest, entry),
    result: (entry) => result(contest, entry),
    plot,
    above: [leadWords(contest), isAdjusted(contest) && el("p.muted", ADJUSTED)],
    below: notes(contest, plot),
  };
}

export function contestTable(contest, onChange, signal) {
  const goesOn = ({ closed }) => !closed;
  return liveTable("contest", contest, { layoutFor, goesOn, onChange }, signal);
}
