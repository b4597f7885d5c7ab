// A match as this device knows it, and the parts of the screen that show it.

import { getGame, getMatch } from "../api/calls.js";
import { settle } from "../api/retries.js";
import { isDuel, playerIn, rivalOf, setterOf } from "../rules/seats.js";
import { playerToken } from "../stored/player.js";
import { heldSeats, markOver, seatToken } from "../stored/seats.js";
import { withdrawQuestion } from "../ui/confirm.js";
import { onTrouble } from "../ui/connection.js";
import { el, fill, focusFirst, focusOn } from "../ui/dom.js";
import { keepTicking } from "../ui/ticking.js";
import { report } from "../ui/trouble.js";
import { matchActions } from "./actions.js";
import { settleClaim } from "./claims.js";
import { isStalled } from "./exits.js";
import { Headline } from "./headline.js";
import { rematchOf } from "./rematch.js";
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
  /** The games on screen: one round, or both of a duel once both codes are set. */
  games = [];
  /** Whether the player has pressed the button that offers or accepts a rematch. */
  wantsRematch = false;
  #stage = null;
  #showsStall = false;
  /** The seat linked to the player. It is remembered, as a reply without a token omits it. */
  #ownSeat = null;

  constructor(id, signal) {
    Object.assign(this, { id, signal, headline: new Headline(this, signal) });
    [this.scores, this.content, this.actions] = [el("div"), el("div"), el("div.actions")];
    // A stall begins with no change on the server, so only the time can tell the page.
    keepTicking(() => this.match && isStalled(this) !== this.#showsStall && this.render(), signal);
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

  /** In a duel, the seat whose board is the large one. */
  get seatInFront() {
    const { turn, winners } = this.match;
    return (this.onOneDevice ? (turn ?? winners[0]) : this.held[0]) ?? 1;
  }

  /** The latest of the games on screen. */
  get game() {
    return this.games.at(-1);
  }

  /** In a duel, the game in which a seat guesses. */
  gameOf(seat) {
    return this.games[rivalOf(seat) - 1];
  }

  /** The number of the round on screen. */
  get round() {
    return this.match.game_ids.indexOf(this.game?.id) + 1;
  }

  /** Whether a later round has begun than the one on screen. */
  get isBehind() {
    return !isDuel(this.match) && this.round < this.match.game_ids.length;
  }

  nameOf = (seat) => seatName(this.match, seat);

  /** On a shared device nobody is "you". */
  isYou(seat) {
    return !this.onOneDevice && this.held.includes(seat);
  }

  /** The token of a held seat, even one that has forfeited. */
  keyOf(seat) {
    return seat === this.#ownSeat ? playerToken() : seatToken(this.id, seat);
  }

  tokenFor(seat) {
    return this.acting.includes(seat) ? this.keyOf(seat) : undefined;
  }

  /** Takes in a newer match, with the games to show. */
  async accept(match) {
    await settleClaim(this.id).catch(report);
    // Matchmaking assigns the seats again when the second player joins.
    if (!(match.version < this.match?.version)) this.#ownSeat = match.your_seat ?? this.#ownSeat;
    this.handover ??= this.#firstHandover(match);
    const ids = this.#gamesToShow(match);
    const hasMovedOn = this.game && !ids.includes(this.game.id);
    const [games, previous, rematch] = await Promise.all([
      Promise.all(ids.map((id) => getGame(id))),
      hasMovedOn ? getGame(this.game.id) : this.previous,
      rematchOf(match),
    ]);
    this.signal.throwIfAborted();
    if (match.version < this.match?.version || ids.at(-1) !== this.#gamesToShow(match).at(-1)) {
      return this.render();
    }
    this.#withdrawQuestionIfOut(match);
    const wasOver = this.match?.status === "finished";
    Object.assign(this, { match, games, previous, rematch });
    this.render();
    if (match.status === "finished") this.#showEnd(wasOver);
  }

  async reload() {
    await this.accept(await getMatch(this.id, playerToken()));
  }

  /**
   * Sends a request that changes the match, and retries until `isShown()`. If the match ends or the
   * seat forfeits meanwhile, the screen already says so, and the request's error is not shown.
   */
  async make(move, isShown) {
    const read = () => this.reload();
    const isOut = () => this.held.length > 0 && this.acting.length === 0;
    const isDone = () => isShown() || this.match.status === "finished" || isOut();
    const { signal } = this;
    await settle(() => move().then(read), { read, isDone, signal, onTrouble });
  }

  step(round, step) {
    this.handover = { round, step };
    this.render();
  }

  render() {
    this.#showsStall = isStalled(this);
    this.headline.render();
    fill(this.scores, scoreboard(this));
    fill(this.actions, matchActions(this));
    this.#renderStage(stageOf(this));
  }

  /** With the clock running, a setter who has just opened the match goes straight to the code. */
  #firstHandover({ game_ids: ids, status, setter, turn_ends_at: deadline }) {
    const isPressed = status === "setting" && deadline && this.held.includes(setter);
    if (isPressed) return { round: ids.length + 1, step: "set" };
    return { round: Math.max(ids.length, 1), step: null };
  }

  /** A computer sets its code at once, so the round before stays until the player has seen it. */
  #gamesToShow(match) {
    const { game_ids: ids, status } = match;
    if (isDuel(match)) return ids.length === 2 ? ids : [];
    if (!this.#ownSeat || status === "finished") return ids.slice(-1);
    let round = Math.max(this.handover.round, ids.indexOf(this.game?.id) + 1);
    while (round < ids.length && !playerIn(match, setterOf(match, round + 1)).computer) round += 1;
    return ids.slice(0, round).slice(-1);
  }

  /** The winner is named at the top, and an offer of a rematch comes straight after. */
  #showEnd(wasOver) {
    markOver(this.id);
    withdrawQuestion();
    if (!wasOver) focusOn(this.headline.words);
    scrollTo(0, 0);
  }

  /** A question about a move makes no sense once the player's seat has forfeited. */
  #withdrawQuestionIfOut(match) {
    const isOut = (seat) => playerIn(match, seat)?.forfeited;
    if (this.match && this.acting.some(isOut)) withdrawQuestion();
  }

  /** An unchanged stage is updated in place, which keeps a half-filled row and the focus. */
  #renderStage({ key, build }) {
    if (key === this.#stage?.key) return this.#stage.update?.();
    this.#stage?.visit.abort();
    const visit = new AbortController();
    this.#stage = { key, visit, ...build(this, AbortSignal.any([this.signal, visit.signal])) };
    fill(this.content, this.#stage.node);
    focusFirst(this.content);
  }
}
