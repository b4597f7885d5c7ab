// A player's game, match or challenge, as one line of a list.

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

function standing({ status, turn, winners, your_seat: seat }) {
  if (status === "waiting") return "Waiting for players";
  if (status === "finished") return winners.includes(seat) ? "You won" : "Ended";
  return turn === seat ? el("b", "Your turn") : "In play";
}

export function matchLine(match) {
  const others = match.players.filter(({ seat }) => seat !== match.your_seat);
  const names = others.flatMap(({ name }, index) => [index > 0 && ", ", named(name)]);
  const title = `${variantTitle(match.variant)} ${match.format === "duel" ? "duel" : "match"}`;
  const company = others.length > 0 && ["with ", names];
  return line(`#/match/${match.id}`, title, standing(match), company, dayWords(match.created_at));
}

export function challengeLine({ id, label, variant, open, entrants, you }) {
  const title = label ? named(label) : `${variantTitle(variant)} challenge`;
  const own = you && progressWords(you.status, you.guesses_used);
  return line(`#/challenge/${id}`, title, own, plural(entrants, "entrant"), !open && "closed");
}
