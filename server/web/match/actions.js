// What can be done with a match as a whole.

import { finishMatch, leaveMatch } from "../api/calls.js";
import { confirmed } from "../ui/confirm.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";

const ENDED = "It ends for everyone. A round in play is not scored.";
const LEFT = "You forfeit your seat, and cannot win.";

function exit(view, label, consequence, call) {
  const token = view.tokenFor(view.acting[0]);
  const isDone = () => view.match.status === "finished" || view.acting.length === 0;
  return button(label, async () => {
    if (!(await confirmed(`${label}?`, consequence, label))) return;
    await view.make(() => call(view.id, token), isDone);
  });
}

function waysOut(view) {
  const { match, acting, onOneDevice } = view;
  if (match.status === "finished") return el("a.button", { href: "#/match" }, "New match");
  if (acting.length === 0) return null;
  const othersCanGoOn = match.seats > 2 && match.status !== "waiting" && !onOneDevice;
  return [
    match.fair_to_finish && exit(view, "End the match", ENDED, finishMatch),
    (!match.fair_to_finish || othersCanGoOn) &&
      exit(view, "Leave the match", LEFT, leaveMatch),
  ];
}

export function matchActions(view) {
  const { status, game_ids: ids } = view.match;
  const ended = status === "playing" ? ids.slice(0, -1) : ids;
  const link = (id, index) => el("a.chip", { href: `#/game/${id}` }, `Round ${index + 1}`);
  return [waysOut(view), ended.map(link)];
}
