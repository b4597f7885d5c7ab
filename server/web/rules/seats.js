// What the page needs to know of a match's rules. The server has the last word.

/** Undefined while the seat is free. Computers have the last seats from the start. */
export const playerIn = ({ players }, seat) => players.find((player) => player.seat === seat);

/** With a clock, a match can be called off only when that favours nobody. */
export function mayFinish({ turn_seconds: clock, rounds, status, seats, game_ids: ids }) {
  const isEven = status === "setting" && ids.length % seats === 0;
  return !clock || ids.length === 0 || (!rounds && isEven);
}

/** Seats set the code in turn, from the first. */
export const setterOf = ({ seats }, round) => ((round - 1) % seats) + 1;
