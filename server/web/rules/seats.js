// What the page needs to know of a match's rules. The server has the last word.

/** Undefined while the seat is free. Computers have the last seats from the start. */
export const playerIn = ({ players }, seat) => players.find((player) => player.seat === seat);

/** Whether the match can be called off at no cost. `game` is its newest round, if one is open. */
export function mayFinish({ one_device: shared, rounds, status, seats, game_ids: ids }, game) {
  if (shared || ids.length === 0) return true;
  const isOpen = status === "playing";
  if (rounds || (isOpen && game?.guesses.length !== 0)) return false;
  return (ids.length - Number(isOpen)) % seats === 0;
}

/** Seats set the code in turn, from the first. */
export const setterOf = ({ seats }, round) => ((round - 1) % seats) + 1;
