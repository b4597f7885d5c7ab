// The routes of rated duels: finding one, waiting for a turn, and the ratings.

import { call, pause, send } from "./http.js";

/** It seats the player, or renews the seat that they have, so it may be sent twice. */
export const askForOpponent = (setup, token) =>
  call("POST", "/pairings", { body: setup, token, repeatable: true });

async function held(path, query, { wait, ...options }) {
  const address = `${path}?${new URLSearchParams({ ...query, wait })}`;
  const { data, retryAfter } = await send("GET", address, { wait, ...options });
  // A full server answers without waiting, and says how long to stay away.
  if (retryAfter) await pause(retryAfter, options.signal);
  return data;
}

/** These two answer when what was seen has changed, or after `options.wait` seconds. */
export const matchAfter = ({ id, version }, options) =>
  held(`/matches/${id}`, { after: version }, options);
export const turnsAfter = ({ version }, options) =>
  held("/players/me/matches", { your_turn: true, limit: 100, after: version }, options);

export const getTurns = (token) =>
  call("GET", "/players/me/matches?your_turn=true&limit=100", { token });

export function getRatings(variant, { bots, cursor }, token) {
  const query = new URLSearchParams({ bots, ...(cursor && { cursor }) });
  return call("GET", `/ratings/${variant}?${query}`, { token });
}
