// The solver plays the same code, a row at a time.

import { getReplay } from "../api/calls.js";
import { pause } from "../api/http.js";
import { guessCount, plural } from "../rules/words.js";
import { button, select } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { codeStrip, score } from "./pegs.js";

const SECONDS_A_ROW = 0.6;
const STRATEGIES = [
  ["knuth", "Knuth’s minimax"],
  ["best", "Best on average"],
];

function replayedRow(row, game) {
  return el(
    "li",
    el("span.number", row.number),
    codeStrip(row.guess, game),
    score(row, game.rules),
    el(
      "span.remarks",
      row.black === game.rules.pegs ? "Cracked" : `${plural(row.remaining, "code")} left`,
    ),
  );
}

export function replayPanel(game, signal) {
  const strategy = select(STRATEGIES, "knuth", { "aria-label": "Strategy" });
  const rows = el("ol.ledger.replay");
  const outcome = el("p.muted", { role: "status" });

  async function play() {
    fill(rows);
    fill(outcome, "The solver is thinking…");
    const replay = await getReplay(game.id, strategy.value).finally(() => fill(outcome));
    const atOnce = matchMedia("(prefers-reduced-motion: reduce)").matches;
    for (const row of replay.guesses) {
      if (row.number > 1 && !atOnce) await pause(SECONDS_A_ROW, signal);
      rows.append(replayedRow(row, game));
    }
    const sampled = !replay.exact && " On a board this large, it chose from samples.";
    fill(outcome, `The solver cracked it in ${guessCount(replay.guesses.length)}.`, sampled);
  }

  return el(
    "section.panel",
    { "aria-label": "Replay" },
    el("h2", "How the solver plays it"),
    el("div.spread", strategy, button("Replay", play, { picture: "play" })),
    rows,
    outcome,
  );
}
