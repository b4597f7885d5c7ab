// A round of a match: an ordinary game, played with the token of the seat in turn.

import { Table } from "../board/table.js";
import { setterOf } from "../rules/seats.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { ownCode } from "./own-code.js";
import { roundVerdict, setterVerdict } from "./words.js";

const GIVING_UP = "The round ends, and the setter scores as if every row had been used.";

export function round(view, signal) {
  const number = view.round;
  const setter = setterOf(view.match, number);
  const isOwnCode = view.isYou(setter);
  const code = ownCode(view, view.game, setter, signal);
  code?.classList.add("panel");
  const onward = async () => {
    view.step(number + 1, "pass");
    if (view.isBehind) await view.reload();
  };
  const next = button("Next round", onward, { kind: "primary" });
  const tokenFor = (game) => view.tokenFor(game.turn);
  const host = {
    tokenFor,
    mayPlay: (game) => Boolean(tokenFor(game)),
    hints: view.match.hints,
    givingUp: GIVING_UP,
    nameOf: view.nameOf,
    isYou: (each) => view.isYou(each),
    verdict: (game) => roundVerdict(view.match, game) || (isOwnCode && setterVerdict(game)),
    beforeShowing: () => view.reload(),
    afterwards: () => next,
  };
  const table = new Table(view.game, host, signal);

  function update() {
    table.update(view.game);
    if (view.game.secret) code?.remove();
    const { status, turn } = view.match;
    next.hidden = !view.isBehind && !(status === "setting" && view.acting.includes(turn));
  }

  update();
  return { node: el("div.stack", code, table.node), update };
}
