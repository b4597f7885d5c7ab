// A player's game, match, challenge or contest, as one line of a list.

import { ownGames } from "../contest/games.js";
import { contestTitle, playedWords } from "../contest/words.js";
import { matchTitle } from "../match/words.js";
import { searchQuery } from "../opponent/search.js";
import { playerIn } from "../rules/seats.js";
import { dateWords, dayWords } from "../rules/time.js";
import { plural, progressWords, variantTitle } from "../rules/words.js";
import { el, named } from "../ui/dom.js";

function line(address, title, ...facts) {
  const about = facts.filter(Boolean).flatMap((fact, index) => (index ? [" · ", fact] : [fact]));
  return el("li", el("a", { href: address }, title), " ", el("span.muted", about));
}

export function gameLine(game) {
  const { id, mode, variant, status, guesses, hinted, ranked } = game;
  const kind = { daily: game.date && ` daily, ${dateWords(game.date)}`, challenge: " challenge" };
  const mark = hinted ? "hinted" : !ranked && mode !== "challenge" && "unranked";
  const title = variantTitle(variant) + (kind[mode] ?? "");
  const day = mode !== "daily" && dayWords(game.created_at);
  return line(`#/game/${id}`, title, progressWords(status, guesses.length), mark, day);
}

const RESULTS = { won: "You won", drawn: "Draw", lost: "You lost" };

function resultWords(match) {
  const own = playerIn(match, match.your_seat);
  if (RESULTS[own?.result]) return RESULTS[own.result];
  if (match.ending !== "no_show") return "Ended with no winner";
  return `Not played: ${own?.forfeited ? "you" : "your opponent"} set no code`;
}

function standing(match) {
  const { status, turn, your_seat: seat } = match;
  if (status === "waiting") return "Waiting for players";
  if (status === "finished") return resultWords(match);
  if (turn !== seat) return "In play";
  return el("b", status === "setting" ? "Your turn to set the code" : "Your turn to guess");
}

export function matchLine(match) {
  const others = match.players.filter(({ seat }) => seat !== match.your_seat);
  const names = others.flatMap(({ name }, index) => [index > 0 && ", ", named(name)]);
  const company = others.length > 0 && ["with ", names];
  const day = dayWords(match.created_at);
  const offer = match.rematch_open && el("b", "Rematch on offer");
  return line(`#/match/${match.id}`, matchTitle(match), offer, standing(match), company, day);
}

export function matchOrSearchLine(match) {
  if (!match.paired || match.status !== "waiting") return matchLine(match);
  const address = `#/opponent?${new URLSearchParams(searchQuery(match))}`;
  return line(address, matchTitle(match), "Looking for an opponent");
}

export function challengeLine({ id, label, variant, open, entrants, you }) {
  const title = label ? named(label) : `${variantTitle(variant)} challenge`;
  const own = you && progressWords(you.status, you.guesses_used);
  return line(`#/challenge/${id}`, title, own, plural(entrants, "entrant"), !open && "closed");
}

export function contestLine(contest) {
  const { id, yours, you, entrants, open, closed, your_entry_voided: voided } = contest;
  const own = [yours && "Made by you", you && playedWords(contest), voided && "Entry voided"];
  const facts = [...own, plural(entrants, "entrant"), !open && (closed ? "closed" : "not open yet")];
  return line(`#/contest/${id}`, contestTitle(contest), ...facts);
}

/** A contest's line, with the player's games in that contest folded under it. */
export function contestWithGames(contest) {
  const item = contestLine(contest);
  if (contest.you) item.append(ownGames(contest));
  return item;
}
