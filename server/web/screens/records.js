// A player's own records, or the form that makes a player.

import { deletePlayer, getRecords, listGames } from "../api/calls.js";
import { boardWords, guessCount, plural, variantTitle } from "../rules/words.js";
import { currentPlayer, forgetPlayer, signUp } from "../stored/player.js";
import { confirmed } from "../ui/confirm.js";
import { button, field, form, nameInput, submitButton } from "../ui/controls.js";
import { el, repeat } from "../ui/dom.js";
import { report } from "../ui/trouble.js";

const RECENT_GAMES = 8;

function signUpForm(reload) {
  const name = nameInput({ required: true });
  const save = async () => {
    // Another tab may have picked a name meanwhile, and its token is the only key to that player.
    if (!currentPlayer()) await signUp(name.value.trim());
    await reload();
  };
  return form(
    "form.panel.stage",
    save,
    el("h1", "Keep your records"),
    el(
      "p.muted",
      "Pick a name, and your next games count toward your records and the leaderboard. ",
      "There is no password: this browser holds the key.",
    ),
    el("div.spread", field("Name", name), submitButton("Save")),
  );
}

/** The API leaves out the numbers of guesses that never won; a chart needs those gaps. */
function histogram(bars) {
  const [fewest, most] = [bars[0].guesses, bars.at(-1).guesses];
  const tallest = Math.max(...bars.map((bar) => bar.games));
  const line = (guesses) => {
    const games = bars.find((bar) => bar.guesses === guesses)?.games ?? 0;
    return el(
      "li",
      el("span.muted", guessCount(guesses)),
      el("span.bar", { "--share": games / tallest }),
      el("b", games),
    );
  };
  const lines = repeat(most - fewest + 1, (index) => line(fewest + index));
  return el("ol.histogram", { "aria-label": "Wins by guesses" }, lines);
}

function setupPanel({ variant, rules, played, wins, best, mean, histogram: bars }) {
  const figures = { Played: played, Wins: wins, Best: best, Mean: mean?.toFixed(2) };
  const figure = ([name, value]) => el("div", el("dt", name), el("dd", value ?? "–"));
  return el(
    "section.panel",
    el("div.title", el("h2", variantTitle(variant)), el("p.muted", boardWords(rules))),
    el("dl.statistics", Object.entries(figures).map(figure)),
    bars.length > 0 && histogram(bars),
  );
}

function recentPanel(games) {
  const line = ({ id, variant, date, status, guesses }) =>
    el(
      "li.spread",
      el("a", { href: `#/game/${id}` }, variantTitle(variant), date && ` · daily ${date}`),
      el("span.muted", `${status} · ${guessCount(guesses.length)}`),
    );
  return el("section.panel", el("h2", "Latest games"), el("ul.lines", games.map(line)));
}

async function leave({ token }, reload) {
  const consequence = "Your name and records are erased, and your games in play are given up.";
  if (!(await confirmed("Delete your player?", consequence, "Delete"))) return;
  try {
    await deletePlayer(token);
    forgetPlayer();
  } catch (error) {
    // The screen itself deals with an unknown token.
    if (error.code !== "unauthorized") throw error;
  }
  await reload();
}

async function recordsOf(player, reload) {
  const { wins, setups } = await getRecords(player.token);
  const { games } = await listGames(RECENT_GAMES, player.token);
  return el(
    "div.stack",
    el("div.title", el("h1", el("bdi", player.name)), el("p.muted", plural(wins, "ranked win"))),
    setups.length === 0 && el("p.panel", "Finish a game, and its record will be here."),
    el("div.records", setups.map(setupPanel), games.length > 0 && recentPanel(games)),
    el(
      "div.actions",
      button("Delete my player", () => leave(player, reload)),
    ),
  );
}

export async function recordsScreen({ reload }) {
  const player = currentPlayer();
  try {
    if (player) return await recordsOf(player, reload);
  } catch (error) {
    if (error.code !== "unauthorized") throw error;
    report(error);
  }
  return signUpForm(reload);
}
