// What a game has for being part of a contest.

import { getContest, getTrialGames } from "../api/contests.js";
import { closingWords } from "../rules/time.js";
import { numberWords } from "../rules/words.js";
import { playerToken } from "../stored/player.js";
import { el, named } from "../ui/dom.js";
import { nextAddress } from "./entry.js";

function verdict({ status, guesses_left: left }) {
  return status === "lost" && left > 0 ? "Lost: too many guesses were refused." : null;
}

export async function contestHost({ id: gameId, contest_id: id }, owner) {
  const token = owner === "you" ? playerToken() : null;
  const contest = await getContest(id, token);
  const games = token ? await getTrialGames(contest.your_trial_id, token) : [];
  const number = games.findIndex((each) => each.game_id === gameId) + 1;
  const place = number > 0 && `Game ${numberWords(number)} of ${numberWords(games.length)}`;
  const hasNext =
    contest.open && games.some((each) => each.game_id !== gameId && each.status === "playing");
  const panel = el(
    "section.panel",
    el("h2", contest.label ? named(contest.label) : "Contest"),
    el("p.muted", closingWords(contest), !contest.open && " It takes no more guesses."),
  );
  const afterwards = () => [
    hasNext && el("a.button.primary", { href: nextAddress(id) }, "Next game"),
    el(hasNext ? "a.button" : "a.button.primary", { href: `#/contest/${id}` }, "The table"),
  ];
  return { hints: false, place, panel, verdict, afterwards };
}
