// A duel: one seat's guesses on the table, and beside them the other's.

import { codeStrip, score } from "../board/pegs.js";
import { Table } from "../board/table.js";
import { isDuelTurn, rivalOf } from "../rules/seats.js";
import { el, fill } from "../ui/dom.js";
import { roundVerdict, whose } from "./words.js";

function caption(view, seat) {
  const [breaker, setter] = [whose(view, seat, "Your"), whose(view, rivalOf(seat), "your")];
  return el("h2.whose", breaker, " guesses at ", setter, " code");
}

function rivalBoard(view, seat) {
  const rows = el("ol", { "aria-label": "The other side’s rows" });
  const foot = el("div.foot");
  const line = (row, game) =>
    el("li", el("span.number", row.number), codeStrip(row.guess, game), score(row, game.rules));

  function update() {
    const game = view.gameOf(seat);
    rows.append(...game.guesses.slice(rows.children.length).map((row) => line(row, game)));
    fill(
      foot,
      game.guesses.length === 0 && el("p.muted", "No guess yet."),
      game.secret && [el("p.muted", "The code"), codeStrip(game.secret, game)],
    );
  }

  return { node: el("section.panel.rival", caption(view, seat), rows, foot), update };
}

export function duel(view, signal) {
  const seat = view.seatInFront;
  const rival = rivalBoard(view, rivalOf(seat));
  const rivalRows = () => view.gameOf(rivalOf(seat)).guesses.length;
  let answered = rivalRows();
  const host = {
    tokenFor: () => view.tokenFor(seat),
    // By the rows, since the table hears of its own guess before the match does.
    mayPlay: ({ guesses }) =>
      view.acting.includes(seat) && isDuelTurn(seat, guesses.length, rivalRows()),
    hints: view.match.hints,
    // To give up a duel is to leave it.
    givingUp: false,
    nameOf: view.nameOf,
    panel: rival.node,
    verdict: (game) => roundVerdict(view.match, game),
    beforeShowing: () => view.reload(),
    afterwards: () => null,
  };
  const table = new Table(view.gameOf(seat), host, signal);

  function update() {
    table.update(view.gameOf(seat));
    rival.update();
    const isNewTurn = table.mayPlay && rivalRows() > answered;
    if (!isNewTurn) return;
    answered = rivalRows();
    // The row leaves the board for the other side's turn, and takes the focus with it.
    if (document.activeElement === document.body) table.editor.focus();
    table.editor.scrollIntoView();
  }

  rival.update();
  return { node: el("div.duel", caption(view, seat), table.node), update };
}
