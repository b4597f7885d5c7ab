// What the player is told when a call fails.

import { NoReply, Refusal } from "../api/http.js";
import { plural } from "../rules/words.js";
import { playerToken, setPlayerAside } from "../stored/player.js";
import { forgetSeat, isSeatToken } from "../stored/seats.js";
import { showUntilBack } from "./connection.js";
import { clearNotice, showNotice } from "./messages.js";

export const TOO_LATE_TO_END =
  "Play has gone on, so the match cannot be ended now. You can still leave it.";

const WORDS = new Map(
  Object.entries({
    not_found: "This is not on the server. It may have been cleared away.",
    seat_forfeited: "You have left this match or run out of time, so you can only watch.",
    too_early_to_finish: TOO_LATE_TO_END,
    not_your_turn: "It is not your turn.",
    match_over: "This match is over.",
    challenge_closed: "This challenge has closed, or is full.",
    contest_closed: "This contest has closed, or is full.",
  }),
);

export const contradictionWords = (row) => `Hard mode: that does not fit the score of row ${row}.`;

function unknownTokenWords(token) {
  if (!token) return "This belongs to a player who is not signed in here.";
  if (isSeatToken(token)) return "The server no longer knows your seat, so you can only watch.";
  return "The server no longer knows your player, whose key is kept under Records.";
}

/** An unknown token fails every call that carries it, so it must be sent no more. */
function dropUnknownToken({ code, token }) {
  if (code !== "unauthorized" || !token) return;
  if (isSeatToken(token)) forgetSeat(token);
  if (token === playerToken()) setPlayerAside();
}

function fieldWords({ date, label, name }) {
  if (date) return `There is no code for that date. ${date.join(" ")}`;
  if (label) return `That title cannot be used. ${label.join(" ")}`;
  return name && `That name cannot be used. ${name.join(" ")}`;
}

/** A `detail` suits a player, unless it speaks of ids or of a request's fields. */
function inPlayersWords({ code, detail, errors, status_after: after }, path) {
  if (after === "lost") return "That guess was refused, and one refusal too many loses the game.";
  if (code === "contest_closed" && path.endsWith("/guesses")) {
    return "This contest has closed, so it takes no more guesses.";
  }
  if (WORDS.has(code)) return WORDS.get(code);
  if (code === "name_taken") return `${detail} If it is yours, enter your key under Records.`;
  return fieldWords(errors ?? {}) ?? detail;
}

function explain(error) {
  if (error instanceof NoReply) return `${error.message} Check your connection and try again.`;
  if (!(error instanceof Refusal)) {
    reportError(error);
    return "This page has hit a fault of its own. Reload it to go on.";
  }
  if (error.code === "unauthorized") return unknownTokenWords(error.token);
  if (error.retryAfter) {
    return `The server is busy. Try again in ${plural(error.retryAfter, "second")}.`;
  }
  return inPlayersWords(error.problem, error.path);
}

/** Does what a failure calls for, and returns the words to tell the player. */
export function handle(error) {
  const words = explain(error);
  dropUnknownToken(error);
  return words;
}

export function report(error) {
  // Work is aborted when the player leaves a screen, which is no trouble.
  if (error.name === "AbortError") return;
  if (error instanceof NoReply) showUntilBack(handle(error));
  else showNotice(handle(error));
}

/** Does what the player asked for, and shows any failure. Resolves to whether it worked. */
export async function attempt(run) {
  clearNotice();
  try {
    await run();
    return true;
  } catch (error) {
    report(error);
    return false;
  }
}

/** An `attempt` for a button, which shows as busy meanwhile. A double click counts once. */
export function action(run) {
  let running = false;
  return async (control) => {
    if (running) return;
    running = true;
    control?.setAttribute("aria-busy", "true");
    await attempt(run);
    control?.removeAttribute("aria-busy");
    running = false;
  };
}
