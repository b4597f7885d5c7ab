// The solver plays the same code, a row at a time.

import { getReplay } from "../api/calls.js";
import { pause } from "../api/http.js";
import { guessCount, plural } from "../rules/words.js";
import { button, select } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { attempt } from "../ui/trouble.js";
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
    score(row, game),
    el(
      "span.remarks",
      row.black === game.rules.pegs ? "Cracked" : `${plural(row.remaining, "code")} left`,
    ),
  );
}

function outcomeWords({ guesses, exact }, { rules }) {
  const beyond = `, which is more than this game’s ${plural(rules.max_guesses, "row")}`;
  return [
    `The solver cracked it in ${guessCount(guesses.length)}`,
    guesses.length > rules.max_guesses && beyond,
    exact ? "." : ". On a board this large, it chose from samples.",
  ];
}

export function replayPanel(game, signal) {
  const onchange = () => playing && attempt(play);
  const strategy = select(STRATEGIES, "knuth", { "aria-label": "Strategy", onchange });
  const rows = el("ol.ledger.replay");
  const outcome = el("p.muted", { role: "status" });
  let playing = null;

  async function play() {
    playing?.abort();
    playing = new AbortController();
    const stop = AbortSignal.any([signal, playing.signal]);
    fill(rows);
    fill(outcome, "The solver is thinking…");
    const asked = getReplay(game.id, strategy.value);
    const replay = await asked.finally(() => stop.aborted || fill(outcome));
    stop.throwIfAborted();
    const atOnce = matchMedia("(prefers-reduced-motion: reduce)").matches;
    for (const row of replay.guesses) {
      if (row.number > 1 && !atOnce) await pause(SECONDS_A_ROW, stop);
      rows.append(replayedRow(row, game));
    }
    fill(outcome, outcomeWords(replay, game));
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
