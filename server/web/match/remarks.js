// The line under a match's headline: what else the player should know just now.

import { isDuel, playerIn, rivalOf } from "../rules/seats.js";
import { progressWords, scoreWords } from "../rules/words.js";
import { el, named } from "../ui/dom.js";
import { endingWords, forfeitWords } from "./words.js";

/** Another's code can be set so soon that the end of the round before was never seen. */
function previousWords({ previous, game, match }) {
  if (!previous || game.guesses.length > 0) return null;
  const link = el(
    "a",
    { href: `#/game/${previous.id}` },
    `Round ${match.game_ids.indexOf(previous.id) + 1}`,
  );
  return [link, `: ${progressWords(previous.status, previous.guesses.length).toLowerCase()}.`];
}

function firstCodeWords({ match, acting, onOneDevice, nameOf }) {
  if (match.paired) return "A duel counts once both codes are set.";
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
  const { guesses, status, rules } = view.gameOf(seat);
  if (guesses.length === 0) return null;
  const who = view.isYou(seat) ? "You" : named(view.nameOf(seat));
  if (status === "won") return [who, " cracked it. One last guess can draw the duel."];
  return [who, ` scored ${scoreWords(guesses.at(-1), rules).join(", ")} in row ${guesses.length}.`];
}

function roundWords(view) {
  const { match, acting, game } = view;
  if (view.isBehind && match.turn_ends_at && acting.includes(match.turn)) {
    return "It is your turn there, and your clock is running.";
  }
  if (game.status !== "playing") return null;
  return game.hinted ? "A hint was taken in this round." : previousWords(view);
}

/** A match does not say who is a guest, but a win or a loss that moved no rating shows one. */
function guestWords({ winners, players }) {
  const isUnmoved = winners.length === 1 && players.some((each) => each.rating_change === 0);
  return isUnmoved && " A result against a guest does not move a rating.";
}

export function remark(view) {
  const { match, held, acting, game } = view;
  if (match.status === "finished") return [endingWords(view), guestWords(match)];
  if (match.status === "waiting") return null;
  if (held.length === 0) return "This match is full, so you are watching.";
  if (acting.length === 0) {
    return `You ${forfeitWords(view, held[0])}, and a computer plays your seat.`;
  }
  if (!game) return firstCodeWords(view);
  if (isDuel(match)) {
    return [lastRowWords(view), view.games.some((each) => each.hinted) && " A hint was taken."];
  }
  return roundWords(view);
}
