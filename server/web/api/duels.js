// The route that follows a duel, or any other match, with another.

import { call } from "./http.js";

/** Gives the token's seat in the rematch, with that match's `match_id`. */
export const askForRematch = (id, token) =>
  call("POST", `/matches/${id}/rematch`, { body: {}, token, repeatable: true });
