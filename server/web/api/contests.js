// The routes of contests, and of the trial that an entrant is dealt.

import { get, post, withQuery } from "./requests.js";

export const getContest = (id, token) => get(`/contests/${id}`, token);
export const enterContest = (id, ticket, token) =>
  post(`/contests/${id}/entries`, { ticket }, token);

/** The contest, with further pages of its table until it has `count` entries or all of them. */
export async function withEntries(contest, count, token) {
  let { entries, next_cursor: cursor } = contest;
  while (cursor && entries.length < count) {
    const page = await get(withQuery(`/contests/${contest.id}`, { cursor, limit: 100 }), token);
    entries = [...entries, ...page.entries];
    cursor = page.next_cursor;
  }
  return { ...contest, entries, next_cursor: cursor };
}

/** In the order dealt. */
export const getTrialGames = async (id, token) => (await get(`/trials/${id}/games`, token)).games;

/** The id of the game to play next, if any is in play. One that has been begun comes first. */
export async function nextGameId(trialId, token) {
  const games = await getTrialGames(trialId, token);
  const inPlay = games.filter(({ status }) => status === "playing");
  return (inPlay.find((game) => game.guesses_used > 0) ?? inPlay[0])?.game_id;
}
