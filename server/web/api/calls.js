// One function for each route that the page uses. A move is sent once: `settle` sees it through.

import { playerToken } from "../stored/player.js";
import { call } from "./http.js";
import { randomText } from "./keys.js";
import { get, post, postOnce, withQuery } from "./requests.js";

/** The solver may queue, and then think for seconds. */
const SOLVER_SECONDS = 25;

/** Only its entrant may see a game in an open challenge. Any other needs no key that works. */
async function readOfGame(path, timeout) {
  try {
    return await call("GET", path, { timeout, token: playerToken() });
  } catch (error) {
    if (error.code !== "unauthorized") throw error;
    return call("GET", path, { timeout });
  }
}

export const listVariants = async () => (await get("/variants")).variants;
export const checkRules = (rules) => post("/rules/check", { rules });

export const createGame = (setup, token) => postOnce("/games", setup, token);
export const getGame = (id) => readOfGame(`/games/${id}`);
export const getGameAsNobody = (id) => get(`/games/${id}`);
export const makeGuess = (id, guess, token) => postOnce(`/games/${id}/guesses`, { guess }, token);
export const giveUp = (id, token) => postOnce(`/games/${id}/reveal`, {}, token);
export const restart = (id, token) => postOnce(`/games/${id}/restart`, {}, token);
export const takeHint = (id, body, token) =>
  call("POST", `/games/${id}/hint`, { body, token, timeout: SOLVER_SECONDS });
export const getReview = (id) => readOfGame(`/games/${id}/review`, SOLVER_SECONDS);
export const getReplay = (id, strategy) =>
  readOfGame(`/games/${id}/replay?strategy=${strategy}`, SOLVER_SECONDS);

/** Sent with a sign-up or a seat request, it makes the request safe to repeat. */
export const newToken = randomText;

export const createGuest = (token) => post("/players", { guest: true, token });
export const getPlayer = (token) => get("/players/me", token);
export const renamePlayer = (name, token) =>
  call("PATCH", "/players/me", { body: { name }, token, repeatable: true });
export const deletePlayer = (token) => call("DELETE", "/players/me", { token });
export const getRecords = (token) => get("/players/me/records", token);
export const getLeaderboard = (variant, query, token) =>
  get(withQuery(`/leaderboards/${variant}`, query), token);

/** One page of a player's "games", "matches" or "challenges". */
export async function listOwn(kind, query, token) {
  const page = await get(withQuery(`/players/me/${kind}`, query), token);
  return { items: page[kind], cursor: page.next_cursor };
}

export async function listAllOwn(kind, query, token) {
  const all = [];
  let cursor = null;
  do {
    const page = await listOwn(kind, { ...query, limit: 100, cursor }, token);
    all.push(...page.items);
    cursor = page.cursor;
  } while (cursor);
  return all;
}

/** Gives the player's one try, new or not. */
export const enterDaily = (variant, date, token) =>
  post("/games", { variant, daily: true, date }, token);
export const getDaily = (variant, date) => get(withQuery(`/dailies/${variant}`, { date }));

export const createChallenge = (setup, token) => postOnce("/challenges", setup, token);
export const enterChallenge = (id, token) => post(`/challenges/${id}/games`, {}, token);

export const createMatch = (setup) => postOnce("/matches", setup);
export const getMatch = (id, token) => get(`/matches/${id}`, token);
export const takeSeat = (id, name, token) => post(`/matches/${id}/seats`, { name, token });
export const sitAsPlayer = (id, token) => post(`/matches/${id}/seats`, { as_me: true }, token);
export const getOwnSecret = (id, token) => get(`/matches/${id}/secret`, token);
export const getExits = (id, token) => get(`/matches/${id}/exits`, token);
export const finishMatch = (id, body, token) => postOnce(`/matches/${id}/finish`, body, token);
export const leaveMatch = (id, token) => postOnce(`/matches/${id}/leave`, {}, token);
/** Gives the token's seat in the rematch, with that match's `match_id`. */
export const askForRematch = (id, token) => post(`/matches/${id}/rematch`, {}, token);
/** With a null `secret`, the server draws one. */
export const startRound = (id, secret, token) =>
  postOnce(`/matches/${id}/rounds`, { secret }, token);
