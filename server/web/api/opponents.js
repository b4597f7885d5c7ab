// The routes of rated duels: finding one, waiting for a turn, and the ratings.

import { get, post, withQuery } from "./requests.js";

export const TURNS = "/players/me/matches?your_turn=true&limit=100";

/** It seats the player, or renews the seat that they have, so it may be sent twice. */
export const askForOpponent = (setup, token) => post("/pairings", setup, token);
export const getTurns = (token) => get(TURNS, token);
export const getRatings = (variant, { bots, cursor }, token) =>
  get(withQuery(`/ratings/${variant}`, { bots, cursor }), token);
