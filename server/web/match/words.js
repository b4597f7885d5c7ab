// A match's seats, scoring and ending, in words.

import { playerIn } from "../rules/seats.js";
import { guessCount } from "../rules/words.js";
import { named } from "../ui/dom.js";

export const SCORING_WORDS = {
  points: "The setter earns a point for every guess, and one more if the code holds.",
  rounds_won: "Breakers win a round by cracking the code, and the setter wins it if they fail.",
};

/** Seats that share a name are told apart by their numbers. */
export function seatName(match, seat) {
  const { name } = playerIn(match, seat);
  const isAlike = (other) => other.name.localeCompare(name, "en", { sensitivity: "accent" }) === 0;
  return match.players.filter(isAlike).length > 1 ? `${name} (seat ${seat})` : name;
}

/** For a round that the match's end cut short. Its game only says that it was given up. */
export function roundVerdict({ game_ids: ids, unscored_round: number }, game) {
  return ids[number - 1] === game.id && "Cut short: the match ended.";
}

/** How a round ended, for the one who set its code. */
export function setterVerdict({ status, guesses }) {
  return status === "won" ? `Your code fell in ${guessCount(guesses.length)}.` : "Your code held!";
}

export function endingWords(match) {
  const who = match.ended_by ? named(seatName(match, match.ended_by)) : "A player";
  const how = {
    completed: "Every round was played.",
    called_off: [who, " ended it."],
    forfeit: [who, match.turn_seconds ? " left or ran out of time." : " left."],
    abandoned: "It was left idle for too long.",
  };
  const unscored = match.unscored_round;
  return [how[match.ending], unscored && ` Round ${unscored} was cut short, and is not scored.`];
}
