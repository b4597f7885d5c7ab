// What the game screen adds for a game in a contest.

import { getTrialGames } from "../api/contests.js";
import { call, pause } from "../api/http.js";
import { nameOffer } from "../player/naming.js";
import { closingWords } from "../rules/time.js";
import { numberWords } from "../rules/words.js";
import { playerToken } from "../stored/player.js";
import { withdrawQuestion } from "../ui/confirm.js";
import { button } from "../ui/controls.js";
import { el, fill, fillIfChanged, focusFirst, named } from "../ui/dom.js";
import { follow } from "../ui/live.js";
import { nextAddress } from "./entry.js";
import { VOIDED, isAdjusted } from "./words.js";

/** Every entrant's results wake this screen, so without a pause a class could use up its rate limit. */
const SECONDS_BETWEEN_READS = 5;
const CLOSED = "The contest has closed, so this game takes no more guesses.";

function givingUpWords(contest) {
  const luck = isAdjusted(contest) ? ", before luck is taken out" : "";
  return `This game will count as ${contest.unwon_guesses} guesses in your score${luck}. You cannot play it again.`;
}

const contestPath = (id) => `/contests/${id}?limit=1`;
const readContest = (id) => call("GET", contestPath(id), { token: playerToken() });

/** Follows a game's contest, and stops the game if the contest closes or the entry is voided. */
class ContestWatch {
  closing = el("p.muted");
  banner = el("div.lead", { role: "status" });

  constructor(contest, trialId, isOwn) {
    Object.assign(this, { contest, trialId, isOwn });
  }

  /** An entry that is no longer the player's current one can only have been voided. */
  get isVoided() {
    const isCurrent = this.contest.your_trial_id === this.trialId;
    return this.isOwn && Boolean(playerToken()) && !isCurrent;
  }

  start(table, signal) {
    this.table = table;
    const onChange = async (now) => {
      this.takeIn(now);
      if (this.isVoided && table.game.status === "playing") await table.moves.read();
      await pause(SECONDS_BETWEEN_READS, signal);
    };
    const goesOn = ({ closed }) => !closed;
    follow(contestPath(this.contest.id), this.contest, { goesOn, onChange }, signal);
    this.render();
  }

  takeIn(now) {
    if (now.version < this.contest.version) return;
    const stopsPlay = now.closed && this.table.mayPlay;
    this.contest = now;
    this.render();
    this.table.render();
    if (!stopsPlay) return;
    withdrawQuestion();
    focusFirst(this.banner);
  }

  render() {
    fill(this.closing, closingWords(this.contest));
    fillIfChanged(this.banner, el("div.stack", this.#whyStopped()));
    this.banner.hidden = !this.banner.textContent;
  }

  #whyStopped() {
    const { contest, table } = this;
    if (this.isVoided) return el("p", VOIDED);
    if (!contest.closed || table.game.status !== "playing") return null;
    const reveal = this.isOwn && button("Show the code", () => table.moves.giveUp());
    return [el("p", { "data-first": true }, CLOSED), el("div.actions", tableLink(contest, "a.button.primary"), reveal)];
  }
}

const tableLink = ({ id }, selector) => el(selector, { href: `#/contest/${id}` }, "The table");

function verdict({ status, guesses_left: left, finished_at: ended }, { contest, isVoided }) {
  if (status === "lost") return left > 0 && "Lost: too many guesses were refused.";
  if (status !== "resigned") return null;
  if (isVoided) return "This game no longer counts.";
  return contest.closed && ended >= contest.closes_at && "Not finished in time.";
}

function afterwards(hasMoreGames, { contest, isVoided }) {
  if (!hasMoreGames || !contest.open || isVoided) return tableLink(contest, "a.button.primary");
  const next = el("a.button.primary", { href: nextAddress(contest.id) }, "Next game");
  return [next, tableLink(contest, "a.button")];
}

export async function contestHost({ id, contest_id: contestId, trial_id: trialId }, owner, signal) {
  const isOwn = owner === "you";
  const [contest, games] = await Promise.all([
    readContest(contestId),
    isOwn ? getTrialGames(trialId, playerToken()) : [],
  ]);
  const number = games.findIndex((each) => each.game_id === id) + 1;
  const hasMoreGames = games.some((each) => each.game_id !== id && each.status === "playing");
  const watch = new ContestWatch(contest, trialId, isOwn);
  const title = el("h2", contest.label ? named(contest.label) : "Contest");
  return {
    hints: false,
    mayPlay: () => isOwn && !watch.contest.closed,
    givingUp: givingUpWords(contest),
    place: number > 0 && `Game ${numberWords(number)} of ${numberWords(games.length)}`,
    panel: el("section.panel", title, watch.closing, isOwn && nameOffer("so that others can find you in the table")),
    banner: watch.banner,
    attach: (table) => watch.start(table, signal),
    onChange: () => watch.render(),
    // The game is read again after a refused guess, which may be the first sign of a close.
    beforeShowing: async () => watch.takeIn(await readContest(contestId)),
    verdict: (game) => verdict(game, watch),
    afterwards: () => afterwards(hasMoreGames, watch),
  };
}
