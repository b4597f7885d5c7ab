// Shows the screen that the address names. A game's id is in the address, so a reload resumes it.

import { gameScreen } from "./screens/game.js";
import { homeScreen } from "./screens/home.js";
import { leaderboardScreen } from "./screens/leaderboard.js";
import { matchScreen } from "./screens/match.js";
import { newMatchScreen } from "./screens/new-match.js";
import { recordsScreen } from "./screens/records.js";
import { troubleScreen } from "./screens/trouble.js";
import { markUnfinished } from "./stored/games.js";
import { withdrawQuestion } from "./ui/confirm.js";
import { focusFirst } from "./ui/dom.js";
import { clearNotice, clearSpoken } from "./ui/messages.js";
import { installShadeSwitch } from "./ui/shades.js";
import { ignoreStrayTaps } from "./ui/taps.js";
import { explain } from "./ui/trouble.js";

const ROUTES = [
  [/^(?:#\/?)?$/, homeScreen],
  [/^#\/game\/([\w-]+)$/, gameScreen],
  [/^#\/match$/, newMatchScreen],
  [/^#\/match\/([\w-]+)$/, matchScreen],
  [/^#\/records$/, recordsScreen],
  [/^#\/leaderboard$/, leaderboardScreen],
];

let visit = new AbortController();

/** A screen is given a signal that is aborted when the player leaves it. */
async function build(signal) {
  const [pattern, screen] = ROUTES.find(([each]) => each.test(location.hash)) ?? [];
  if (!screen) return troubleScreen("There is no such page.");
  try {
    return await screen({ id: location.hash.match(pattern)[1], signal, reload: show });
  } catch (error) {
    if (signal.aborted) return null;
    const isGone = error.code === "not_found";
    if (isGone) markUnfinished(location.hash, false);
    return troubleScreen(explain(error), isGone ? null : show);
  }
}

async function show() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const main = document.querySelector("main");
  clearNotice();
  clearSpoken();
  withdrawQuestion();
  main.ariaBusy = "true";
  const screen = await build(signal);
  if (signal.aborted) return;
  main.replaceChildren(screen);
  main.ariaBusy = "false";
  document.title = `${main.querySelector("h1").textContent} · Codebreaker`;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === (location.hash || "#/") ? "page" : null;
  }
  scrollTo(0, 0);
  focusFirst(main);
}

installShadeSwitch(document.querySelector("#safe-shades"));
ignoreStrayTaps();
addEventListener("hashchange", show);
show();
