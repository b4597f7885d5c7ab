// Which stage of a match this device shows. A stage is built anew only when its key changes.

import { isDuel } from "../rules/seats.js";
import { el } from "../ui/dom.js";
import { duel } from "./duel.js";
import { lobby } from "./lobby.js";
import { round } from "./round.js";
import { passToBreaker, passToSetter, setting } from "./setting.js";

function idle({ match }) {
  const nothing = isDuel(match) ? "No guess was made." : "No round was played.";
  const text = match.status === "finished" ? nothing : "The code is being chosen.";
  return { node: el("section.panel.stage", el("p.muted", text)) };
}

function stepIn(number, { handover }) {
  return handover.round === number ? handover.step : null;
}

/** The setter looks over the last round first, and on a shared device is then handed it. */
function setterStage(view) {
  const number = view.match.game_ids.length + 1;
  const step = stepIn(number, view);
  if (view.game && !step) return null;
  if (view.onOneDevice && step !== "set") return { key: `pass ${number}`, build: passToSetter };
  return { key: `set ${number}`, build: setting };
}

export function stageOf(view) {
  const { match, game, held, acting } = view;
  if (match.status === "waiting") return { key: `lobby ${held.length}`, build: lobby };
  const stage = match.status === "setting" && acting.includes(match.setter) && setterStage(view);
  if (stage) return stage;
  if (!game) return { key: match.status, build: idle };
  const justSet = match.status === "playing" && stepIn(match.game_ids.length, view) === "set";
  if (justSet && view.onOneDevice) return { key: `hidden ${game.id}`, build: passToBreaker };
  // A forfeit or an early end makes a new table, which drops any move that the old one was making.
  const terms = `${acting.length} ${match.ending !== null && match.ending !== "completed"}`;
  if (isDuel(match)) return { key: `duel ${view.seatInFront} ${terms}`, build: duel };
  return { key: `${game.id} ${terms}`, build: round };
}
