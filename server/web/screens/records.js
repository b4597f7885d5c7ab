// A player's own screen: their records, all that they have played, their name and their key.

import { getRecords, listOwn } from "../api/calls.js";
import { enterKeyPanel, ownKeyPanel } from "../player/key.js";
import { challengeLine, contestWithGames, gameLine, matchLine } from "../player/lines.js";
import { nameForm } from "../player/naming.js";
import { boardWords, numberWords, plural, variantTitle } from "../rules/words.js";
import { refreshPlayer } from "../player/account.js";
import { currentPlayer, hasName } from "../stored/player.js";
import { el, named } from "../ui/dom.js";
import { histogram, ratingWithMargin, statistics } from "../ui/figures.js";
import { paged } from "../ui/paged.js";

const PAGE = 8;
const WHAT_COUNTS = "A win counts unless it was hinted, restarted, or of a date that had closed.";
const HISTORIES = [
  ["games", "Games", gameLine],
  ["matches", "Matches", matchLine, { hide_unfilled: true }],
  ["challenges", "Challenges", challengeLine],
  ["contests", "Contests", contestWithGames],
];

function setupPanel({ variant, rules, played, wins, best, mean, histogram: bars }) {
  return el(
    "section.panel",
    el("div.title", el("h2", variantTitle(variant)), el("p.muted", boardWords(rules))),
    statistics({ Played: played, Wins: wins, Best: best, Mean: mean?.toFixed(2) }),
    histogram(bars),
  );
}

function streakPanel({ variant, played, wins, streak, best_streak: longest, histogram: bars }) {
  const dates = el("a.muted", { href: `#/daily?variant=${variant}` }, "All dates");
  return el(
    "section.panel",
    el("div.title", el("h2", `${variantTitle(variant)} daily`), dates),
    statistics({ Played: played, Wins: wins, Streak: streak, Longest: longest }),
    histogram(bars),
  );
}

function ratingPanel({ variant, rating, margin, ordinal, provisional, won, drawn, lost }) {
  const href = `#/leaderboard?variant=${variant}&period=ratings`;
  const title = el("h2", `${variantTitle(variant)} duels`);
  return el(
    "section.panel",
    el("div.title", title, el("a.muted", { href }, "All ratings")),
    statistics({ Rating: ratingWithMargin({ rating, margin }), Won: won, Drawn: drawn, Lost: lost }),
    el(
      "p.muted",
      "The margin (±) says how unsure your rating still is, and shrinks with every duel. ",
      `The board is ordered by rating minus margin. For you, that is ${numberWords(ordinal)}.`,
    ),
    provisional && el("p.muted", "This rating is provisional until your fifth rated duel."),
  );
}

async function historyPanel([kind, title, line, filter], token) {
  const list = el("ul.things", { "aria-label": title });
  const read = (cursor) => listOwn(kind, { ...filter, limit: PAGE, cursor }, token);
  const more = await paged(list, read, line);
  return list.children.length > 0 && el("section.panel", el("h2", title), list, more);
}

function namePanel(reload) {
  const offer = "With a name you are on the leaderboards, and your wins so far count there too.";
  return el(
    "section.panel",
    el("h2", hasName() ? "Your name" : "Pick a name"),
    !hasName() && el("p.muted", offer, " There is no password."),
    nameForm(reload),
  );
}

function welcome(reload) {
  return el(
    "div.stack",
    el(
      "div.title",
      el("h1", "Keep your records"),
      el("p.muted", "They start with your first game."),
    ),
    el("div.records", namePanel(reload), enterKeyPanel(reload)),
  );
}

export async function recordsScreen({ reload }) {
  if (!currentPlayer()) return welcome(reload);
  await refreshPlayer();
  const player = currentPlayer();
  const [{ wins, setups, dailies, ratings }, ...histories] = await Promise.all([
    getRecords(player.token),
    ...HISTORIES.map((each) => historyPanel(each, player.token)),
  ]);
  const allWins = dailies.reduce((sum, daily) => sum + daily.wins, wins);
  const figures = [setups.map(setupPanel), dailies.map(streakPanel), ratings.map(ratingPanel)].flat();
  const name = namePanel(reload);
  return el(
    "div.stack",
    el("div.title", el("h1", named(player.name)), el("p.muted", plural(allWins, "ranked win"))),
    el(
      "p.muted",
      figures.length ? WHAT_COUNTS : "Finish a solo or daily game, and its record is here.",
    ),
    el("div.records", player.guest && name, figures, histories),
    el("div.records", !player.guest && name, ownKeyPanel(player, reload), enterKeyPanel(reload)),
  );
}
