// What the page needs to know of a match's rules. The server has the last word.

/** Undefined while the seat is free. Computers have the last seats from the start. */
export const playerIn = ({ players }, seat) => players.find((player) => player.seat === seat);

/** Seats set the code in turn, from the first. */
export const setterOf = ({ seats }, round) => ((round - 1) % seats) + 1;

export const isDuel = ({ format }) => format === "duel";

/** In a duel, the other seat. */
export const rivalOf = (seat) => 3 - seat;

/** In a duel seat 1 opens each row, and seat 2 answers it. */
export const isDuelTurn = (seat, ownRows, rivalRows) => ownRows + seat - 1 === rivalRows;

/** The number of the last row that may be played in a duel's game. Undefined in other matches. */
export function lastRowOf(match, game) {
  const left = playerIn(match, rivalOf(match.game_ids.indexOf(game.id) + 1))?.guesses_left;
  return Number.isInteger(left) ? game.guesses.length + left : undefined;
}
