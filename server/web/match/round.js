// The latest round of a match: an ordinary game, played with the token of the seat in turn.

import { Table } from "../board/table.js";
import { seatToken } from "../stored/seats.js";
import { button } from "../ui/controls.js";

export function round(view, signal) {
  const number = view.match.game_ids.length;
  const next = button("Next round", () => view.step(number + 1, "pass"), { kind: "primary" });
  const tokenFor = (game) => seatToken(view.id, game.turn);
  const host = {
    tokenFor,
    mayPlay: (game) => Boolean(tokenFor(game)),
    nameOf: view.nameOf,
    afterwards: () => next,
    // The match is being watched, so the score follows by itself.
    onChange() {},
  };
  const table = new Table(view.game, host, signal);

  function update() {
    table.update(view.game);
    next.hidden = view.match.status !== "setting" || !view.held.includes(view.match.setter);
  }

  update();
  return { node: table.node, update };
}
