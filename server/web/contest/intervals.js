// Plots each entrant's interval (their score, plus or minus its margin) on one common scale.

import { el, named, repeat } from "../ui/dom.js";
import { hasResult, scoreOf } from "./words.js";

const TICK_STEPS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100];
const MOST_STEPS = 5;

function intervalOf(contest, entry) {
  const [score, margin] = [scoreOf(contest, entry), entry.margin ?? 0];
  return { low: score - margin, score, high: score + margin };
}

/** Returns round ticks that cover the intervals, and `at`, which places a score from 0 to 1. */
function scaleFor(intervals) {
  const low = Math.max(0, Math.min(...intervals.map((each) => each.low)) - 0.05);
  const high = Math.max(...intervals.map((each) => each.high)) + 0.05;
  const stepsOf = (size) => Math.ceil(high / size) - Math.floor(low / size);
  const step = TICK_STEPS.find((size) => stepsOf(size) <= MOST_STEPS) ?? TICK_STEPS.at(-1);
  const [start, steps] = [Math.floor(low / step) * step, stepsOf(step)];
  return {
    ticks: repeat(steps + 1, (index) => (start + index * step).toFixed(step < 1 ? 1 : 0)),
    at: (score) => Math.min(1, Math.max(0, (score - start) / (steps * step))),
  };
}

/** An unfinished entry's score will still change, so it is compared with no other. */
const isSettled = (contest, entry) => (contest.closed ? hasResult(contest, entry) : !entry.playing);

/** Returns "close" if two entries' intervals overlap, "clear" if not, and null if that is unknown. */
function gapBetween(contest, leader, other) {
  if (![leader, other].every((entry) => entry?.margin && isSettled(contest, entry))) return null;
  return intervalOf(contest, other).low > intervalOf(contest, leader).high ? "clear" : "close";
}

/** Says in a sentence whether the lead is real. It waits for the first two entrants to finish. */
export function leadWords(contest) {
  const [leader, ...others] = contest.entries;
  if (!gapBetween(contest, leader, others[0])) return null;
  const rival = others.find((entry) => gapBetween(contest, leader, entry) === "close");
  const first = named(leader.name);
  if (rival) {
    const pair = [first, " and ", named(rival.name)];
    return el("p.lead", el("b", "Too close to call."), " The gap between ", pair, " may be chance.");
  }
  const verdict = contest.closed ? "A clear win." : "A clear lead so far.";
  return el("p.lead", el("b", verdict), " ", first, " is ahead by more than chance explains.");
}

const GAP_WORDS = { close: "Too close to the leader to call.", clear: "Clearly behind the leader." };

/** Returns the `heading` and `cell` of the table's plot, or null if no entry has an interval. */
export function intervalPlot(contest, entries) {
  if (!entries.some((entry) => entry.margin)) return null;
  // Unfinished entries have very wide intervals, which would squeeze the others into a corner.
  const finished = entries.filter((entry) => entry.playing === 0);
  const fitted = finished.length ? finished : entries.filter((entry) => hasResult(contest, entry));
  const { ticks, at } = scaleFor(fitted.map((entry) => intervalOf(contest, entry)));
  const [leader] = entries;

  function span(selector, entry) {
    const { low, high } = intervalOf(contest, entry);
    return el(selector, { "--from": at(low), "--to": at(high) });
  }

  function cell(entry) {
    if (!hasResult(contest, entry)) return null;
    const { low, score, high } = intervalOf(contest, entry);
    const gap = entry !== leader && gapBetween(contest, leader, entry);
    const range = entry.margin ? `From ${low.toFixed(2)} to ${high.toFixed(2)}.` : "No range yet.";
    const attributes = {
      role: "img",
      "aria-label": [range, GAP_WORDS[gap]].filter(Boolean).join(" "),
      "data-gap": gap,
      "data-unfinished": !isSettled(contest, entry),
      "--steps": ticks.length - 1,
    };
    return el(
      "div.interval",
      attributes,
      leader.margin && isSettled(contest, leader) ? span("span.band", leader) : null,
      span("span.range", entry),
      el("span.point", { "--at": at(score), "data-beyond": score > Number(ticks.at(-1)) }),
    );
  }

  const labels = ticks.map((tick) => el("span", tick));
  const axis = el("div.axis", { "aria-hidden": "true" }, labels);
  return { heading: [el("span.unseen", "Likely range"), axis], cell };
}
