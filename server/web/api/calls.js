// One function for each route that the page uses.

import { call } from "./http.js";

const get = (path, token) => call("GET", path, { token });
const postOnce = (path, body, token) => call("POST", path, { body, token });
const post = (path, body, token) => call("POST", path, { body, token, repeatable: true });

export const listVariants = async () => (await get("/variants")).variants;

export const createGame = (setup, token) => postOnce("/games", setup, token);
export const getGame = (id) => get(`/games/${id}`);
export const takeHint = (id, wanted, token) => post(`/games/${id}/hint`, wanted, token);
export const giveUp = (id, token) => post(`/games/${id}/reveal`, {}, token);
export const restart = (id, token) => postOnce(`/games/${id}/restart`, {}, token);
export const getReview = (id) => get(`/games/${id}/review`);
export const getReplay = (id, strategy) => get(`/games/${id}/replay?strategy=${strategy}`);

export async function makeGuess(id, guess, token) {
  try {
    return await post(`/games/${id}/guesses`, { guess }, token);
  } catch (error) {
    // An earlier try was scored, and only its reply was lost.
    if (error.code === "duplicate_guess") return error.problem.previous;
    throw error;
  }
}

/** Sent with a sign-up or a seat request, it makes the request safe to repeat. */
export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const createPlayer = (name, token) => post("/players", { name, token });
export const deletePlayer = (token) => call("DELETE", "/players/me", { token });
export const getRecords = (token) => get("/players/me/records", token);
export const listGames = (limit, token) => get(`/players/me/games?limit=${limit}`, token);
export const getLeaderboard = (variant, query) =>
  get(`/leaderboards/${variant}?${new URLSearchParams(query)}`);

export const createMatch = (setup) => postOnce("/matches", setup);
export const getMatch = (id) => get(`/matches/${id}`);
export const takeSeat = (id, name, token) => post(`/matches/${id}/seats`, { name, token });
export const finishMatch = (id, token) => post(`/matches/${id}/finish`, {}, token);

/** With a null `secret`, the server draws one. */
export async function startRound(id, secret, token) {
  try {
    await post(`/matches/${id}/rounds`, { secret }, token);
  } catch (error) {
    // Only the setter can start a round, so it was an earlier try that started this one.
    if (error.code !== "round_in_progress") throw error;
  }
}
