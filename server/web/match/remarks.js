// The line under a match's headline: what else the player should know just now.

import { isDuel, playerIn, rivalOf, setterOf } from "../rules/seats.js";
import { guessCount, scoreWords } from "../rules/words.js";
import { el, named } from "../ui/dom.js";
import { isStalled } from "./exits.js";
import { endingWords, forfeitWords, whose } from "./words.js";

/** Says how the last round ended, as the next code may be set before the player has seen that. */
function previousWords(view) {
  const { previous, game, match } = view;
  if (!previous || game.guesses.length > 0) return null;
  const number = match.game_ids.indexOf(previous.id) + 1;
  const link = el("a", { href: `#/game/${previous.id}` }, `Round ${number}`);
  const count = guessCount(previous.guesses.length);
  const fate = previous.status === "won" ? `was cracked in ${count}` : "was not cracked";
  return [link, ": ", whose(view, setterOf(match, number), "your"), ` code ${fate}.`];
}

function firstCodeWords({ match, acting, onOneDevice, nameOf }) {
  if (match.paired) return "Once you have set your code, leaving or running out of time is a loss.";
  const { setter, game_ids: ids, turn_seconds: seconds } = match;
  if (ids.length > 0 || onOneDevice || acting.includes(setter)) return null;
  if (playerIn(match, setter).computer) return null;
  return [
    seconds && "The first code has no clock. ",
    ["If ", named(nameOf(setter)), " does not come, you can end the match at no cost."],
  ];
}

/** The other board may be out of sight on a phone, so its last row is told here. */
function lastRowWords(view) {
  const seat = rivalOf(view.match.turn);
  const game = view.gameOf(seat);
  const { guesses, status } = game;
  if (guesses.length === 0) return null;
  const who = view.isYou(seat) ? "You" : named(view.nameOf(seat));
  if (status === "won") return [who, " cracked it. One last guess can draw the duel."];
  return [who, ` scored ${scoreWords(guesses.at(-1), game).join(", ")} in row ${guesses.length}.`];
}

function roundWords(view) {
  const { match, acting, game } = view;
  if (view.isBehind && match.turn_ends_at && acting.includes(match.turn)) {
    return "It is your turn there, and your clock is running.";
  }
  if (game.status !== "playing") return null;
  return game.hinted ? "A hint was taken in this round." : previousWords(view);
}

/** Explains why the player's rating is not at stake in a paired duel. */
function guestWords({ match, held, nameOf }) {
  const [own, rival] = [held[0], rivalOf(held[0])].map((seat) => playerIn(match, seat));
  if (!match.paired || !rival?.guest || own.rated || own.result === "no_result") return null;
  return [" ", named(nameOf(rival.seat)), " is a guest, so this duel does not change your rating."];
}

function stallWords({ match, nameOf }) {
  const idle = named(nameOf(match.turn));
  return [idle, " has not moved for a long time. You can keep waiting, or end the match."];
}

export function remark(view) {
  const { match, held, acting, game } = view;
  if (match.status === "finished") return [endingWords(view), guestWords(view)];
  if (match.status === "waiting") return null;
  if (held.length === 0) return "This match is full, so you are watching.";
  if (acting.length === 0) {
    return `You ${forfeitWords(playerIn(match, held[0]))}, and a computer plays your seat.`;
  }
  if (isStalled(view)) return stallWords(view);
  if (!game) return [firstCodeWords(view), guestWords(view)];
  if (isDuel(match)) {
    return [lastRowWords(view), view.games.some((each) => each.hinted) && " A hint was taken."];
  }
  return roundWords(view);
}
