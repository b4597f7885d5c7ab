export function opponentScreen() {}
