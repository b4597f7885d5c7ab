// The daily codes of a variant: one date's figures and the player's try, and the dates before it.

import { listOwn, listVariants } from "../api/calls.js";
import { dailyFigures } from "../daily/figures.js";
import { dailyAddress, playDaily } from "../daily/play.js";
import { dailyRemark } from "../daily/words.js";
import { FIRST_DAILY, dateWords, localDate } from "../rules/time.js";
import { progressWords, returnWords } from "../rules/words.js";
import { playerToken } from "../stored/player.js";
import { lastSetup } from "../stored/setup.js";
import { button, field, variantSelect } from "../ui/controls.js";
import { el, fill, keepInAddress, repeat } from "../ui/dom.js";
import { loaded } from "../ui/loaded.js";
import { keepTicking } from "../ui/ticking.js";

const RECENT_DAYS = 7;

/** The player's latest tries, by date. An older one still opens when its date is played. */
async function triesAt(variant) {
  const token = playerToken();
  const query = { mode: "daily", variant, limit: 100 };
  const games = token ? (await listOwn("games", query, token)).items : [];
  return new Map(games.map((game) => [game.date, game]));
}

function tryWords(game) {
  if (!game) return "Not played";
  const words = [progressWords(game.status, game.guesses.length), dailyRemark(game)];
  return words.filter(Boolean).join(", ");
}

function recentDates(variant, tries) {
  const line = (date) =>
    el(
      "li",
      el("a", { href: dailyAddress(variant, date) }, dateWords(date)),
      " ",
      el("span.muted", tryWords(tries.get(date))),
    );
  const dates = repeat(RECENT_DAYS, localDate);
  return [el("h2", "The last week"), el("ul.things", { "aria-label": "Dates" }, dates.map(line))];
}

function noCodeFor({ variant, date }, signal) {
  const opening = `The code of ${dateWords(date)} opens when that day begins where you are. `;
  const playToday = () => playDaily(variant, localDate(), signal);
  return [
    el("p", date > localDate() && opening, `There are codes from ${dateWords(FIRST_DAILY)} to today.`),
    button("Play today’s code", playToday, { kind: "primary" }),
  ];
}

async function dayOf({ variant, date }, signal) {
  const tries = await triesAt(variant);
  const game = tries.get(date);
  if (!game && (date > localDate() || date < FIRST_DAILY)) {
    return [noCodeFor({ variant, date }, signal), recentDates(variant, tries)];
  }
  const label = game ? returnWords(game) : "Play";
  const play = button(label, () => playDaily(variant, date, signal), { kind: "primary" });
  const day = date === localDate() ? "Today" : dateWords(date);
  return [
    el("div.spread", el("p", el("b", day), " ", el("span.muted", tryWords(game))), play),
    await dailyFigures(variant, date, game),
    recentDates(variant, tries),
  ];
}

export async function dailyScreen({ query, signal }) {
  const variants = await listVariants();
  const variant = variantSelect(variants, query.variant ?? lastSetup(variants).variant);
  const date = el("input", { type: "date", min: FIRST_DAILY, value: query.date });
  const day = el("div");
  const chosen = () => ({ variant: variant.value, date: date.value });

  function render() {
    fill(
      day,
      loaded(() => dayOf(chosen(), signal)),
    );
  }

  /** On opening, and at midnight, when a screen that showed today moves on with it. */
  function followToday() {
    if (date.max === localDate()) return;
    if (!date.value || date.value === date.max) date.value = localDate();
    date.max = localDate();
    render();
  }

  function onchange() {
    if (!date.value) return;
    keepInAddress(chosen());
    render();
  }

  keepTicking(followToday, signal);
  return el(
    "section.panel.narrow",
    el("h1", "Daily code"),
    el("p.muted", "Everyone gets the same code, and one try. It changes at your own midnight."),
    el("div.fields", { onchange }, field("Variant", variant), field("Date", date)),
    day,
  );
}
