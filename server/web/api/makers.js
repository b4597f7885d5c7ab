// The routes that only the maker of a contest or a challenge uses.

import { call } from "./http.js";
import { get, post } from "./requests.js";

const DOWNLOAD_SECONDS = 30;

/** Only this reply has the tickets. A retry with the same idempotency key gets the same ones. */
const issue = (path, body, token, key) => call("POST", path, { body, token, key, repeatable: true });

export const createContest = (order, token, key) => issue("/contests", order, token, key);
export const addTickets = async (id, order, token, key) =>
  (await issue(`/contests/${id}/tickets`, order, token, key)).tickets;
export const reissueTicket = (id, number, token, key) =>
  issue(`/contests/${id}/tickets/${number}/reissue`, {}, token, key);
export const listTickets = async (id, token) =>
  (await get(`/contests/${id}/tickets`, token)).tickets;

/** The path that gives a contest with all of its entries in one reply. */
export const wholeContestPath = (id) => `/contests/${id}?limit=1000`;
export const getWholeContest = (id, token) => get(wholeContestPath(id), token);

export const changeContest = (id, body, token) =>
  call("PATCH", `/contests/${id}`, { body, token, repeatable: true });
export const voidEntry = (id, trialId, token) =>
  post(`/contests/${id}/entries/${trialId}/void`, {}, token);
export const closeContest = (id, token) => post(`/contests/${id}/close`, {}, token);
export const closeChallenge = (id, token) => post(`/challenges/${id}/close`, {}, token);

/** Resolves to a Blob. The file has the tickets' names only if the token is the maker's. */
export const getStandingsFile = (id, token) =>
  call("GET", `/contests/${id}/standings.csv`, { token, asFile: true, timeout: DOWNLOAD_SECONDS });
