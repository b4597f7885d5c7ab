// Leaving or ending a match. The server says what each would do, and the player is asked first.

import { finishMatch, getExits, leaveMatch } from "../api/calls.js";
import { serverNow } from "../api/http.js";
import { isDuel } from "../rules/seats.js";
import { plural } from "../rules/words.js";
import { confirmed } from "../ui/confirm.js";
import { button } from "../ui/controls.js";
import { showNotice } from "../ui/messages.js";
import { TOO_LATE_TO_END } from "../ui/trouble.js";

/** The seconds until the player's opponent counts as stalling, or null if that cannot happen. */
function secondsToStall({ match, acting }) {
  if (!match.stalls_at || acting.length === 0 || acting.includes(match.turn)) return null;
  return (Date.parse(match.stalls_at) - serverNow()) / 1000;
}

export const isStalled = (view) => (secondsToStall(view) ?? Infinity) <= 0;

function outcomeWords(view, { ending, winners, result, rated }) {
  const { match, onOneDevice, nameOf } = view;
  if (!ending) return "A computer takes your seat, and you cannot win.";
  const ends = isDuel(match) ? "The duel ends" : "The match ends";
  if (result === "no_result") return `${ends}, and nobody wins.`;
  if (result === "drawn") return `${ends} in a draw.`;
  const names = new Intl.ListFormat("en-GB").format(winners.map(nameOf));
  const win = winners.length > 1 ? `${names} share the win` : `${names} wins`;
  if (onOneDevice || (result === "won" && winners.length > 1)) return `${ends}, and ${win}.`;
  if (result === "won") return `${ends}, and you win.`;
  return rated ? `You lose, and ${win}. Your rating goes down.` : `You lose, and ${win}.`;
}

/** Tells a player who is tired of waiting that they will soon have a better way out. */
function patienceWords(view) {
  const seconds = secondsToStall(view);
  if (!(seconds > 0) || view.match.fair_to_finish) return null;
  const wait = plural(Math.ceil(seconds / 60), "more minute");
  const name = view.nameOf(view.match.turn);
  return `If ${name} does not move for ${wait}, you can end the match instead.`;
}

function consequence(view, kind, outcome) {
  const { match } = view;
  const cutsRoundShort = outcome.ending && match.status === "playing" && !isDuel(match);
  const sentences = [
    outcomeWords(view, outcome),
    match.paired && !outcome.rated && "Your rating does not change.",
    cutsRoundShort && "The round in play is not scored.",
    kind === "leave" && patienceWords(view),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Returns the outcome of "leave" or "finish". If that is no longer possible, returns null. */
async function foresee(view, kind, token) {
  const exits = await getExits(view.id, token).catch((error) => {
    if (!["match_over", "seat_forfeited"].includes(error.code)) throw error;
  });
  if (exits?.[kind]) return exits[kind];
  await view.reload();
  if (exits) showNotice(TOO_LATE_TO_END);
  return null;
}

/** Play goes on while the question is open, so the player is asked again if the outcome changes. */
async function agreesTo(view, kind, label, token) {
  let agreed = null;
  for (;;) {
    const outcome = await foresee(view, kind, token);
    if (!outcome || view.signal.aborted) return false;
    if (JSON.stringify(outcome) === agreed) return true;
    if (!(await confirmed(`${label}?`, consequence(view, kind, outcome), label))) return false;
    agreed = JSON.stringify(outcome);
  }
}

function exitButton(view, kind, label, send) {
  const token = view.tokenFor(view.acting[0]);
  const isDone = () => view.acting.length === 0;
  return button(label, async () => {
    if (await agreesTo(view, kind, label, token)) await view.make(() => send(token), isDone);
  });
}

function endButton(view, { onlyIfFair }) {
  const finish = (token) => finishMatch(view.id, { only_if_fair: onlyIfFair }, token);
  return exitButton(view, "finish", "End the match", finish);
}

/** The way out of a stalled match. It goes in the headline, beside the words that explain it. */
export function stallButton(view) {
  return isStalled(view) && !view.match.fair_to_finish && endButton(view, { onlyIfFair: false });
}

export function exitButtons(view) {
  const { id, match, acting, onOneDevice } = view;
  if (acting.length === 0) return null;
  const othersCanGoOn = match.seats > 2 && match.status !== "waiting" && !onOneDevice;
  return [
    match.fair_to_finish && endButton(view, { onlyIfFair: true }),
    (!match.fair_to_finish || othersCanGoOn) &&
      exitButton(view, "leave", "Leave the match", (token) => leaveMatch(id, token)),
  ];
}
