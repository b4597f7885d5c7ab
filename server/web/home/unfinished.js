// All that the player has left unfinished. The server knows of it, unless it belongs to no player.

import { getGame, getMatch, listAllOwn, listOwn } from "../api/calls.js";
import { challengeLine, contestWithGames, gameLine, matchOrSearchLine } from "../player/lines.js";
import { playerIn } from "../rules/seats.js";
import { forgetLeftoverGame, leftoverGameId } from "../stored/games.js";
import { playerToken } from "../stored/player.js";
import { heldMatchIds, heldSeats, markOver } from "../stored/seats.js";
import { el } from "../ui/dom.js";

/** The rest are a tap away, so that a long list does not bury the way to a new game. */
const IN_SIGHT = 3;

/**
 * The lists of challenges and contests include closed ones, so Home reads only one page of each.
 * Records lists them all.
 */
const NEWEST = { limit: 100 };

const hasLeft = (match) => playerIn(match, match.your_seat)?.forfeited;

/** A contest is unfinished for its maker until it closes, and for an entrant who has more to play. */
const needsThePlayer = ({ closed, yours, you, your_entry_voided: voided }) =>
  !closed && (yours || voided || you?.playing > 0);

function nullIfGone(error) {
  if (error.code !== "not_found") throw error;
  return null;
}

/** Those of the player's latest finished matches whose rematch is waiting to be accepted. */
async function rematchOffers(token) {
  const query = { status: "finished", hide_unfilled: true, limit: 10 };
  return (await listOwn("matches", query, token)).items.filter((match) => match.rematch_open);
}

async function ownThings() {
  const token = playerToken();
  const list = (kind, status) => (token ? listAllOwn(kind, { status }, token) : []);
  const newest = async (kind) => (token ? (await listOwn(kind, NEWEST, token)).items : []);
  const [games, challenges, contests, offers, ...matches] = await Promise.all([
    list("games", "playing"),
    newest("challenges"),
    newest("contests"),
    token ? rematchOffers(token) : [],
    ...["waiting", "setting", "playing"].map((status) => list("matches", status)),
  ]);
  const isJoined = ({ rematch_id: id }) => matches.flat().some((match) => match.id === id);
  return {
    offers: offers.filter((match) => !isJoined(match)),
    // A challenge's line stands for the try at it.
    games: games.filter((game) => !game.challenge_id),
    challenges: challenges.filter(({ open, you }) => (you ? you.status === "playing" : open)),
    contests: contests.filter(needsThePlayer),
    matches: matches.flat().filter((match) => !hasLeft(match)),
  };
}

async function heldMatch(id) {
  const match = await getMatch(id).catch(nullIfGone);
  const [seat, ...others] = heldSeats(id);
  if (match && match.status !== "finished")
    return [{ ...match, your_seat: others.length ? null : seat }];
  markOver(id);
  return [];
}

async function leftoverGame() {
  const id = leftoverGameId();
  // Asked with no token, `may_play` says that it has no player, and so is in no list.
  const game = id && (await getGame(id).catch(nullIfGone));
  if (game?.status === "playing" && game.may_play) return [game];
  if (id) forgetLeftoverGame();
  return [];
}

/** Newest first, each as the `id` of a thing and its `line`. */
export async function unfinishedLines() {
  const [own, leftover, ...held] = await Promise.all([
    ownThings(),
    leftoverGame(),
    ...heldMatchIds().map(heldMatch),
  ]);
  // A match may move on between two lists, and be in both.
  const matches = new Map([...held.flat(), ...own.matches].map((match) => [match.id, match]));
  const drawn = (things, draw) =>
    things.map((each) => ({ id: each.id, made: Date.parse(each.created_at), line: draw(each) }));
  const rest = [
    ...drawn([...own.games, ...leftover], gameLine),
    ...drawn([...matches.values()], matchOrSearchLine),
    ...drawn(own.challenges, challengeLine),
    ...drawn(own.contests, contestWithGames),
  ].sort((one, other) => other.made - one.made);
  return [...drawn(own.offers, matchOrSearchLine), ...rest];
}

export function unfinishedList(lines) {
  if (lines.length === 0) return null;
  const rest = lines.slice(IN_SIGHT);
  return [
    el("h2", "Carry on"),
    el("ul.things", lines.slice(0, IN_SIGHT)),
    rest.length > 0 && el("details", el("summary", `${rest.length} more`), el("ul.things", rest)),
  ];
}
