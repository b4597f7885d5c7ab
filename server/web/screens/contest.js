export function contestScreen() {}
