// What the page needs to know of a match's rules. The server has the last word.

/** Undefined while the seat is free. Computers have the last seats from the start. */
export const playerIn = ({ players }, seat) => players.find((player) => player.seat === seat);

/** Seats set the code in turn, from the first. */
export const setterOf = ({ seats }, round) => ((round - 1) % seats) + 1;
