// A match as this device knows it, and the parts of the screen that show it.

import { getGame, getMatch } from "../api/calls.js";
import { settle } from "../api/retries.js";
import { playerIn } from "../rules/seats.js";
import { playerToken } from "../stored/player.js";
import { heldSeats, markOver, seatToken } from "../stored/seats.js";
import { withdrawQuestion } from "../ui/confirm.js";
import { onTrouble } from "../ui/connection.js";
import { el, fill, focusFirst } from "../ui/dom.js";
import { report } from "../ui/trouble.js";
import { matchActions } from "./actions.js";
import { settleClaim } from "./claims.js";
import { Headline } from "./headline.js";
import { scoreboard } from "./scoreboard.js";
import { stageOf } from "./stages.js";
import { seatName } from "./words.js";

export class MatchView {
  /**
   * The `round` that this device has got to, and its `step` in it. That is null at first, "pass"
   * once the round before is left, "set" while the setter has the device, and then "break".
   */
  handover = null;
  /** The round before the one on screen, if it was on screen too. */
  previous = null;
  #stage = null;
  /** The seat in which the player sits as themselves. A reply to a call with no token lacks it. */
  #ownSeat = null;

  constructor(id, signal) {
    Object.assign(this, { id, signal, headline: new Headline(this, signal) });
    [this.scores, this.content, this.actions] = [el("div"), el("div"), el("div.actions")];
  }

  /** The seats that this device has a token for. */
  get held() {
    return this.#ownSeat && playerToken() ? [this.#ownSeat] : heldSeats(this.id);
  }

  /** Those of them that are still in the match. */
  get acting() {
    return this.held.filter((seat) => playerIn(this.match, seat)?.forfeited === false);
  }

  get onOneDevice() {
    return this.held.length > 1;
  }

  /** The number of the round on screen. */
  get round() {
    return this.match.game_ids.indexOf(this.game?.id) + 1;
  }

  /** Whether a later round has begun than the one on screen. */
  get isBehind() {
    return this.round < this.match.game_ids.length;
  }

  nameOf = (seat) => seatName(this.match, seat);

  tokenFor(seat) {
    if (!this.acting.includes(seat)) return undefined;
    return seat === this.#ownSeat ? playerToken() : seatToken(this.id, seat);
  }

  /** Takes in a newer match, with the round to show. */
  async accept(match) {
    await settleClaim(this.id).catch(report);
    this.#ownSeat ??= match.your_seat;
    const gameId = this.#gameToShow(match);
    const game = gameId && (await getGame(gameId));
    const previous =
      this.game && this.game.id !== gameId ? await getGame(this.game.id) : this.previous;
    this.signal.throwIfAborted();
    const isStale = match.version < this.match?.version || gameId !== this.#gameToShow(match);
    if (!isStale) Object.assign(this, { match, game, previous });
    this.render();
    if (match.status !== "finished") return;
    markOver(this.id);
    withdrawQuestion();
    // The winner is named at the top.
    scrollTo(0, 0);
  }

  async reload() {
    await this.accept(await getMatch(this.id, playerToken()));
  }

  /** Makes a move in the match itself, and ends when the match is known to show it. */
  async make(move, isDone) {
    const read = () => this.reload();
    const { signal } = this;
    await settle(() => move().then(read), { read, isDone, signal, onTrouble });
  }

  step(round, step) {
    this.handover = { round, step };
    this.render();
  }

  render() {
    this.headline.render();
    fill(this.scores, scoreboard(this));
    fill(this.actions, matchActions(this));
    this.#renderStage(stageOf(this));
  }

  /** A computer sets its code at once, so the round before stays until the player has seen it. */
  #gameToShow({ game_ids: ids, computers, status }) {
    this.handover ??= { round: Math.max(ids.length, 1), step: null };
    const waits = computers.length > 0 && this.#ownSeat && status !== "finished";
    return (waits && ids[this.handover.round - 1]) || ids.at(-1);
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
