// A duel: one player's board at full size, and the opponent's guesses beside it.

import { codeStrip, score } from "../board/pegs.js";
import { Table } from "../board/table.js";
import { isDuelTurn, lastRowOf, rivalOf } from "../rules/seats.js";
import { el, fill } from "../ui/dom.js";
import { ownCode } from "./own-code.js";
import { roundVerdict, whose } from "./words.js";

function caption(view, seat) {
  const [breaker, setter] = [whose(view, seat, "Your"), whose(view, rivalOf(seat), "your")];
  return el("h2.whose", breaker, " guesses at ", setter, " code");
}

function rivalBoard(view, seat, signal) {
  const code = ownCode(view, view.gameOf(seat), rivalOf(seat), signal);
  const rows = el("ol", { "aria-label": "The other side’s rows" });
  const foot = el("div.foot");
  const line = (row, game) =>
    el("li", el("span.number", row.number), codeStrip(row.guess, game), score(row, game));

  function update() {
    const game = view.gameOf(seat);
    rows.append(...game.guesses.slice(rows.children.length).map((row) => line(row, game)));
    if (game.secret) code?.remove();
    fill(
      foot,
      game.guesses.length === 0 && el("p.muted", "No guess yet."),
      game.secret && [el("p.muted", "The code"), codeStrip(game.secret, game)],
    );
  }

  return { node: el("section.panel.rival", caption(view, seat), code, rows, foot), update };
}

export function duel(view, signal) {
  const seat = view.seatInFront;
  const rival = rivalBoard(view, rivalOf(seat), signal);
  const rivalRows = () => view.gameOf(rivalOf(seat)).guesses.length;
  let answered = rivalRows();
  const host = {
    tokenFor: () => view.tokenFor(seat),
    // Count the rows, because the table learns of its own guess before the match is read again.
    mayPlay: ({ guesses }) =>
      view.acting.includes(seat) && isDuelTurn(seat, guesses.length, rivalRows()),
    lastRow: () => lastRowOf(view.match, view.gameOf(seat)),
    hints: view.match.hints,
    // Giving up a duel is the same as leaving it, which has its own button.
    givingUp: false,
    nameOf: view.nameOf,
    isYou: (each) => view.isYou(each),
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
    // The editor is removed during the opponent's turn, so it needs the focus again.
    if (document.activeElement === document.body) table.editor.focus();
    table.editor.scrollIntoView();
  }

  rival.update();
  return { node: el("div.duel", caption(view, seat), table.node), update };
}
