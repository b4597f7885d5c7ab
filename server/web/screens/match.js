// A match, kept up to date for as long as it is on screen.

import { getGame, getMatch } from "../api/calls.js";
import { watchMatch } from "../api/watch.js";
import { headline } from "../match/headline.js";
import { matchActions, scoreboard } from "../match/scoreboard.js";
import { stageOf } from "../match/stages.js";
import { boardWords, variantTitle } from "../rules/words.js";
import { markUnfinished } from "../stored/games.js";
import { heldSeats, seatEvents, settleClaim } from "../stored/seats.js";
import { withdrawQuestion } from "../ui/confirm.js";
import { el, fill, focusFirst } from "../ui/dom.js";
import { clearNotice, showNotice } from "../ui/messages.js";
import { report } from "../ui/trouble.js";

class MatchView {
  /** The round that this device has got to, and how far it is in handing over for that round. */
  handover = { round: 0, step: null };
  #stage = null;

  constructor(id, signal) {
    Object.assign(this, { id, signal });
    this.scores = el("div");
    this.headline = el("p.headline", { role: "status" });
    this.content = el("div");
    this.actions = el("div.actions");
  }

  get held() {
    return heldSeats(this.id);
  }

  get onOneDevice() {
    return this.held.length > 1;
  }

  nameOf = (seat) => this.match.players[seat - 1].name;

  /** Takes in a newer match, with its latest round. */
  async accept(match) {
    await settleClaim(this.id).catch(report);
    const game = match.game_ids.length ? await getGame(match.game_ids.at(-1)) : null;
    this.signal.throwIfAborted();
    if (match.version >= (this.match?.version ?? 0)) Object.assign(this, { match, game });
    this.render();
    if (match.status !== "finished") return;
    withdrawQuestion();
    // The winner is named at the top.
    scrollTo(0, 0);
  }

  async reload() {
    await this.accept(await getMatch(this.id));
  }

  step(round, step) {
    this.handover = { round, step };
    this.render();
  }

  render() {
    const words = el("span", headline(this));
    // Setting the same words again would have a screen reader repeat them.
    if (this.headline.textContent !== words.textContent) fill(this.headline, words);
    this.headline.dataset.status = this.match.status;
    fill(this.scores, scoreboard(this));
    fill(this.actions, matchActions(this));
    markUnfinished(`#/match/${this.id}`, this.held.length > 0 && this.match.status !== "finished");
    this.#renderStage(stageOf(this));
  }

  /** A stage that is still the same is kept, and with it a half-filled row and the focus. */
  #renderStage({ key, build }) {
    if (key === this.#stage?.key) return this.#stage.update?.();
    this.#stage?.visit.abort();
    const visit = new AbortController();
    this.#stage = { key, visit, ...build(this, AbortSignal.any([this.signal, visit.signal])) };
    fill(this.content, this.#stage.node);
    focusFirst(this.content);
  }
}

function onConnection(connected) {
  if (connected) clearNotice();
  else showNotice("The connection is lost. The match will catch up when it is back.");
}

export async function matchScreen({ id, signal }) {
  const view = new MatchView(id, signal);
  await view.reload();
  const onChange = (match) => view.accept(match);
  watchMatch(view.match, { signal, onChange, onConnection }).catch(report);
  seatEvents.addEventListener("lost", () => view.render(), { signal });
  const { variant, rules } = view.match;
  const title = el(
    "div.title",
    el("h1", `${variantTitle(variant)} match`),
    el("p.muted", boardWords(rules)),
  );
  return el("div.stack.play", title, view.scores, view.headline, view.content, view.actions);
}
