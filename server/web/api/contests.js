// The routes of contests, and of the trial that an entrant is dealt.

import { get, post } from "./requests.js";

export const getContest = (id, token) => get(`/contests/${id}`, token);
export const enterContest = (id, ticket, token) =>
  post(`/contests/${id}/entries`, { ticket }, token);

/** Reads a trial's games, in the order in which they were created. */
export const getTrialGames = async (id, token) => (await get(`/trials/${id}/games`, token)).games;

/** The id of the game to play next, if any is in play. One that has been begun comes first. */
export async function nextGameId(trialId, token) {
  const games = await getTrialGames(trialId, token);
  const inPlay = games.filter(({ status }) => status === "playing");
  return (inPlay.find((game) => game.guesses_used > 0) ?? inPlay[0])?.game_id;
}
