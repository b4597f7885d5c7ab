// How the player, and everyone else, did at one date's code.

import { getDaily, getLeaderboard, getRecords } from "../api/calls.js";
import { nameOffer } from "../player/naming.js";
import { plural } from "../rules/words.js";
import { playerToken } from "../stored/player.js";
import { el } from "../ui/dom.js";
import { histogram, statistics } from "../ui/figures.js";

function othersWords({ played, won, open }) {
  if (played === 0) return open ? "Nobody has finished it yet." : "Nobody finished it in time.";
  return `Of ${plural(played, "ranked try", "ranked tries")}, ${won} cracked it.`;
}

function ownFigures(record, entry) {
  return { Streak: record?.streak ?? 0, Longest: record?.best_streak ?? 0, Rank: entry?.rank };
}

/** `game` is the player's try, if there is one. */
export async function dailyFigures(variant, date, game) {
  const token = playerToken();
  const [day, board, records] = await Promise.all([
    getDaily(variant, date),
    getLeaderboard(variant, { date, limit: 1 }, token),
    token && getRecords(token),
  ]);
  const record = records?.dailies.find((each) => each.variant === variant);
  const counted = game?.status === "won" && game.ranked;
  return [
    statistics(ownFigures(record, board.you)),
    counted && nameOffer("to have a rank"),
    el("p.muted", othersWords(day), !day.open && " This date has closed, so a win is not ranked."),
    histogram(day.histogram, counted && game.guesses.length),
  ];
}
