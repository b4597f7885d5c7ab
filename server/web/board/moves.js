// The moves of one game, each seen through until it is known what became of it.

import { getGame, giveUp, makeGuess, takeHint } from "../api/calls.js";
import { willPass } from "../api/http.js";
import { settle, untilAnswered } from "../api/retries.js";
import { rowPlayedAs } from "../rules/legality.js";
import { onTrouble } from "../ui/connection.js";
import { HINT_WANTED } from "./hint.js";

export class Moves {
  /** From a failure until the game has been read again. No move may be made meanwhile. */
  unsure = false;

  /** `table` holds the `game`, and is given each newer one. */
  constructor(table, tokenFor, signal) {
    Object.assign(this, { table, tokenFor, signal });
  }

  get #game() {
    return this.table.game;
  }

  async read() {
    const game = await getGame(this.#game.id);
    await this.table.host.beforeShowing?.(game);
    this.signal.throwIfAborted();
    this.unsure = false;
    this.table.update(game);
  }

  async guess(code) {
    const isDone = () => Boolean(rowPlayedAs(code, this.#game));
    const result = await this.#make((id, token) => makeGuess(id, code, token), isDone);
    if (!result) return;
    const game = this.#game;
    const { status, guesses_left, turn, version } = result;
    const isNext = version === game.version + 1 && result.number > game.guesses.length;
    // A Result has no salt, and none of what happened elsewhere; only the Game does.
    if (status !== "playing" || !isNext) return this.#catchUp();
    this.table.update({ ...game, guesses: [...game.guesses, result], guesses_left, turn, version });
  }

  /** Null if a row was played meanwhile, since the hint may or may not know of it. */
  async hint() {
    const rows = this.#game.guesses.length;
    const isOutdated = () => this.#game.guesses.length !== rows;
    const hint = await this.#make((id, token) => takeHint(id, HINT_WANTED, token), isOutdated);
    if (!this.#game.hinted) await this.#catchUp();
    return isOutdated() ? null : hint;
  }

  async giveUp() {
    await this.#make(giveUp, () => this.#game.status !== "playing");
    // Not from the reply: a restart elsewhere may have ended it, and the host must hear of that.
    await this.#catchUp();
  }

  async #readAfterFailure() {
    this.#setUnsure(true);
    try {
      await this.read();
    } catch (error) {
      // No later reading will come to end the wait.
      if (!willPass(error)) this.#setUnsure(false);
      throw error;
    }
  }

  #setUnsure(unsure) {
    this.unsure = unsure;
    this.table.render();
  }

  #catchUp() {
    return untilAnswered(() => this.read(), { signal: this.signal, onTrouble });
  }

  /** The token is that of whoever's turn it is now, even if the call has to be made again later. */
  async #make(call, isDone) {
    const [id, token] = [this.#game.id, this.tokenFor(this.#game)];
    const read = () => this.#readAfterFailure();
    const { signal } = this;
    const reply = await settle(() => call(id, token), { read, isDone, signal, onTrouble });
    signal.throwIfAborted();
    return reply;
  }
}
