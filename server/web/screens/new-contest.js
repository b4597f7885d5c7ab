export function newContestScreen() {}
