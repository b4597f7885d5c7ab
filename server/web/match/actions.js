// What can be done with a match as a whole.

import { finishMatch, leaveMatch } from "../api/calls.js";
import { isDuel, rivalOf } from "../rules/seats.js";
import { confirmed } from "../ui/confirm.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";

const ENDED = "It ends for everyone. A round in play is not scored.";
const DUEL_ENDED = "It ends for both, and nobody wins.";
const LEFT = "You forfeit your seat, and cannot win.";
const LEFT_RATED = "You lose the duel, and it is rated.";
const LEFT_UNRATED = "The duel is called off. Nobody wins, and no rating changes.";

function leavingWords({ match, acting }) {
  if (match.paired) return match.game_ids.length < acting[0] ? LEFT_UNRATED : LEFT_RATED;
  return LEFT;
}

function exit(view, label, consequence, call) {
  const token = view.tokenFor(view.acting[0]);
  const isDone = () => view.acting.length === 0;
  return button(label, async () => {
    if (!(await confirmed(`${label}?`, consequence, label))) return;
    await view.make(() => call(view.id, token), isDone);
  });
}

function waysOn(match) {
  if (match.paired) return el("a.button", { href: "#/opponent" }, "Find another opponent");
  if (isDuel(match)) return el("a.button", { href: "#/match?format=duel" }, "New duel");
  return el("a.button", { href: "#/match" }, "New match");
}

function waysOut(view) {
  const { match, acting, onOneDevice } = view;
  if (match.status === "finished") return waysOn(match);
  if (acting.length === 0) return null;
  const ended = isDuel(match) ? DUEL_ENDED : ENDED;
  const othersCanGoOn = match.seats > 2 && match.status !== "waiting" && !onOneDevice;
  return [
    match.fair_to_finish && exit(view, "End the match", ended, finishMatch),
    (!match.fair_to_finish || othersCanGoOn) &&
      exit(view, "Leave the match", leavingWords(view), leaveMatch),
  ];
}

/** The other board has a review and a check of its own, on its game's screen. */
function duelLinks(view) {
  if (!view.game) return null;
  const seat = rivalOf(view.seatInFront);
  const href = `#/game/${view.gameOf(seat).id}`;
  return el("a.button", { href }, "Review the other board");
}

export function matchActions(view) {
  const { status, game_ids: ids } = view.match;
  if (isDuel(view.match)) return [waysOut(view), status === "finished" && duelLinks(view)];
  const ended = status === "playing" ? ids.slice(0, -1) : ids;
  const link = (id, index) => el("a.chip", { href: `#/game/${id}` }, `Round ${index + 1}`);
  return [waysOut(view), ended.map(link)];
}
