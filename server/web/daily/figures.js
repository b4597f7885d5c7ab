// How the player, and everyone else, did at one date's code.

import { getDaily, getLeaderboard, getRecords } from "../api/calls.js";
import { refreshPlayer } from "../player/account.js";
import { nameForm } from "../player/naming.js";
import { localDate } from "../rules/time.js";
import { plural } from "../rules/words.js";
import { hasName, playerToken } from "../stored/player.js";
import { el, fill } from "../ui/dom.js";
import { histogram, statistics } from "../ui/figures.js";
import { dailyRemark, isUncountedWin } from "./words.js";

/** The API counts only ranked tries, which leaves out those that were hinted or ended too late. */
function othersWords({ played, won, open }) {
  if (played === 0 && open) return "Nobody has finished it without a hint yet.";
  if (played === 0) return "Nobody finished it in time without a hint.";
  return `Of ${plural(played, "ranked try", "ranked tries")}, ${won} cracked it.`;
}

function ownFigures(record, entry) {
  return { Streak: record?.streak ?? 0, Longest: record?.best_streak ?? 0, Rank: entry?.rank };
}

function boardLinks(variant, date) {
  const link = (day, label) =>
    el("a", { href: `#/leaderboard?${new URLSearchParams({ variant, date: day })}` }, label);
  if (date !== localDate()) return el("p", link(date, "This date’s board"));
  return el("div.spread", link(date, "Today’s board"), link(localDate(1), "Yesterday’s board"));
}

async function figuresOf(variant, date, game, onNamed) {
  const token = playerToken();
  const [day, board, records] = await Promise.all([
    getDaily(variant, date),
    getLeaderboard(variant, { date, limit: 1 }, token),
    token && getRecords(token),
    token && !hasName() && refreshPlayer(),
  ]);
  const record = records?.dailies.find((each) => each.variant === variant);
  const counted = game?.status === "won" && game.ranked;
  return [
    statistics(ownFigures(record, board.you)),
    isUncountedWin(game) && el("p", `A win ${dailyRemark(game)} adds to no streak or rank.`),
    counted && !hasName() && [el("p.muted", "Pick a name to have a rank."), nameForm(onNamed)],
    el("p.muted", othersWords(day), !day.open && " This date has closed, so a win is not ranked."),
    histogram(day.histogram, counted && game.guesses.length),
    boardLinks(variant, date),
  ];
}

/** `game` is the player's try, if there is one. */
export async function dailyFigures(variant, date, game) {
  const node = el("div.stack");
  const render = async () => fill(node, await figuresOf(variant, date, game, render));
  return render();
}
