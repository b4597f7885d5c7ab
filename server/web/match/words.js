// A match's seats, scoring and ending, in words.

import { isDuel, playerIn, rivalOf } from "../rules/seats.js";
import { guessCount, variantTitle } from "../rules/words.js";
import { named } from "../ui/dom.js";

export const SCORING_WORDS = {
  points: "The setter earns a point for every guess, and one more if the code holds.",
  rounds_won: "Breakers win a round by cracking the code, and the setter wins it if they fail.",
};

export const DUEL_WORDS =
  "You each hide a code, and take turns to guess at the other’s. The fewer guesses win.";

export const matchTitle = (match) =>
  `${variantTitle(match.variant)} ${isDuel(match) ? "duel" : "match"}`;

/** Seats that share a name are told apart by their numbers. */
export function seatName(match, seat) {
  const { name } = playerIn(match, seat);
  const isAlike = (other) => other.name.localeCompare(name, "en", { sensitivity: "accent" }) === 0;
  return match.players.filter(isAlike).length > 1 ? `${name} (seat ${seat})` : name;
}

/** A seat's name as a possessive, or else `own` if the seat is the player's. */
export const whose = (view, seat, own) =>
  view.isYou(seat) ? own : [named(view.nameOf(seat)), "’s"];

/** The address of the search form, with a paired duel's variant and clock filled in. */
export const searchFormAddress = ({ variant, turn_seconds: clock }) =>
  `#/opponent?${new URLSearchParams({ variant, clock })}`;

/** Describes a game that the match ended, since its status would read "given up" or "out of rows". */
export function roundVerdict(match, game) {
  if (!isDuel(match)) {
    return match.game_ids[match.unscored_round - 1] === game.id && "Cut short: the match ended.";
  }
  if (game.status === "resigned") return "Cut short: the duel ended.";
  const wasBeaten = game.status === "lost" && game.guesses.length < game.rules.max_guesses;
  return wasBeaten && "Not cracked: the other code fell first.";
}

/** How a round ended, for the one who set its code. */
export function setterVerdict({ status, guesses }) {
  return status === "won" ? `Your code fell in ${guessCount(guesses.length)}.` : "Your code held!";
}

const FORFEITS = { left: "left", timed_out: "ran out of time" };

/** Releases before 1.3.0 did not record the reason. */
export const forfeitWords = (player) => FORFEITS[player?.forfeit_reason] ?? "left or ran out of time";

function calledOffWords({ match, onOneDevice }, player, who) {
  if (player?.forfeit_reason === "timed_out") {
    return [who, " missed the first turn after a long wait to start, so it does not count."];
  }
  // A shared device sends one seat's token, whichever player pressed the button.
  return match.one_device || onOneDevice || !player ? "It was ended early." : [who, " ended it."];
}

export function endingWords(view) {
  const { match } = view;
  const isUnfilled = match.players.length < match.seats;
  if (isUnfilled && match.paired) return "The search was called off.";
  if (isUnfilled && match.rematch_of) return "The offer of a rematch was withdrawn.";
  const player = playerIn(match, match.ended_by);
  const name = player ? named(seatName(match, player.seat)) : "A player";
  const who = view.isYou(match.ended_by) ? "You" : name;
  const how = {
    completed: isDuel(match) ? duelWords(view) : "Every round was played.",
    called_off: calledOffWords(view, player, who),
    forfeit: [who, ` ${forfeitWords(player)}.`],
    no_show: [who, " never set a code, so the duel does not count and no rating changes."],
    abandoned: "It was left idle for too long.",
  };
  const unscored = !isDuel(match) && match.unscored_round;
  return [how[match.ending], unscored && ` Round ${unscored} was cut short, and is not scored.`];
}

function duelWords(view) {
  const cracked = view.games.filter((game) => game.status === "won");
  if (cracked.length === 0) return "Both codes held.";
  const count = guessCount(cracked[0].guesses.length);
  if (cracked.length > 1) return `Both codes fell in ${count}.`;
  const seat = view.gameOf(1).status === "won" ? 1 : 2;
  const fell = [whose(view, rivalOf(seat), "Your"), ` code fell in ${count}`];
  return [fell, ", and ", whose(view, seat, "yours"), " held."];
}
