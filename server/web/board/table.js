// One game being played or watched: the board, its panels, and the moves that change them.

import { getGame, giveUp, makeGuess, takeHint } from "../api/calls.js";
import { rowPlayedAs, whyNotGuess } from "../rules/legality.js";
import { codeWords, plural, scoreWords } from "../rules/words.js";
import { keepNote, noteOf } from "../stored/games.js";
import { confirmed, withdrawQuestion } from "../ui/confirm.js";
import { button } from "../ui/controls.js";
import { el, fill, focusFirst } from "../ui/dom.js";
import { speak } from "../ui/messages.js";
import { action } from "../ui/trouble.js";
import { Board } from "./board.js";
import { Editor } from "./editor.js";
import { helpPanel } from "./help.js";
import { HINT_WANTED, hintPanel, hintWords } from "./hint.js";
import { replayPanel } from "./replay.js";
import { reviewPanel } from "./review.js";
import { verdictOf, verdictPanel } from "./verdict.js";

/** Refusals which show that the game has moved on somewhere else. */
const STALE = ["game_over", "not_your_turn"];

export class Table {
  /**
   * `host` is the screen around the table. Given the game, its `mayPlay` and `tokenFor` say who
   * acts, `onChange` hears of each change, and `afterwards` gives the buttons for the end.
   * It may add `tools`, and in a match has `nameOf(seat)`.
   */
  constructor(game, host, signal) {
    Object.assign(this, { game, host, signal, note: noteOf(game) });
    const hint = action(() => this.#hint());
    this.editor = new Editor(game, {
      label: "Submit",
      whyNot: (draft) => whyNotGuess(draft, this.game),
      onSubmit: (code) => this.#guess(code),
      onEdit: ({ row }) => keepNote({ ...this.note, row }),
      onHint: hint,
      signal,
    });
    this.editor.edit((draft) => draft.fill(this.note.row), { focus: false });
    this.board = new Board(game, this.editor, host.nameOf);
    this.tools = el(
      "div.tools",
      // A click leaves the focus in the row, so that Enter still submits.
      { onmousedown: (event) => event.preventDefault() },
      button("Hint", hint, { picture: "hint", "aria-keyshortcuts": "H" }),
      host.tools,
      button("Give up", () => this.#giveUp(), { picture: "flag" }),
    );
    this.advice = el("div.advice");
    this.side = el("div.side", this.tools, this.advice, helpPanel(game));
    this.boards = el("div.stack", this.board.node);
    this.node = el("div.table", { "data-wide": game.rules.pegs > 6 }, this.boards, this.side);
    this.#takeIn(game.guesses.slice(-1));
    if (game.status !== "playing") this.#showEnding();
  }

  /** Replies and live updates can overtake each other, so an older version is ignored. */
  update(game) {
    const before = this.game;
    if (game.version <= before.version) return this.render();
    this.game = game;
    const added = game.guesses.slice(before.guesses.length);
    this.#takeIn(added);
    for (const row of added) speak(this.#rowWords(row));
    if (game.status !== "playing") {
      withdrawQuestion();
      this.#showEnding();
      speak(`${verdictOf(game)} The code was ${codeWords(game.secret, game)}.`);
      focusFirst(this.side);
    }
    this.host.onChange(game);
  }

  async reload() {
    const game = await getGame(this.game.id);
    this.signal.throwIfAborted();
    this.update(game);
  }

  render() {
    const mayPlay = this.game.status === "playing" && this.host.mayPlay(this.game);
    this.board.render(this.game, mayPlay);
    this.editor.render();
    this.tools.hidden = !mayPlay;
  }

  #takeIn(rows) {
    if (rows.length) fill(this.advice);
    // The row was scored after all, though its own reply never came.
    if (rowPlayedAs(this.editor.draft.code, { guesses: rows })) this.editor.clear();
    this.render();
  }

  #rowWords(row) {
    const { rules } = this.game;
    const who = row.seat ? `, ${this.host.nameOf(row.seat)}` : "";
    const left = plural(rules.max_guesses - row.number, "row");
    const scored = scoreWords(row, rules).join(", ");
    return `Row ${row.number}${who}: ${codeWords(row.guess, this.game)}. ${scored}. ${left} left.`;
  }

  #showEnding() {
    const { game, note, host, signal } = this;
    const review = game.guesses.length > 0 && reviewPanel(game);
    fill(this.side, verdictPanel(game, note, host.afterwards(game)), review);
    this.boards.append(replayPanel(game, signal));
  }

  /** Makes a call with the token of whoever's turn it is. */
  async #move(call) {
    try {
      return await call(this.game.id, this.host.tokenFor(this.game));
    } catch (error) {
      if (STALE.includes(error.code)) await this.reload();
      throw error;
    } finally {
      this.signal.throwIfAborted();
    }
  }

  async #guess(code) {
    const result = await this.#move((id, token) => makeGuess(id, code, token));
    const { status, guesses_left, turn, version } = result;
    const isNext = version === this.game.version + 1 && result.number > this.game.guesses.length;
    // A Result has no salt, and none of what happened elsewhere; only the Game does.
    if (status !== "playing" || !isNext) return this.reload();
    this.update({
      ...this.game,
      guesses: [...this.game.guesses, result],
      guesses_left,
      turn,
      version,
    });
  }

  async #hint() {
    const rows = this.game.guesses.length;
    const hint = await this.#move((id, token) => takeHint(id, HINT_WANTED, token));
    if (!this.game.hinted) await this.reload();
    // A row was played meanwhile, and the hint may or may not know of it.
    if (this.game.guesses.length !== rows) return;
    const use = (code) => this.editor.edit((draft) => draft.fill(code));
    fill(this.advice, hintPanel(hint, this.game, use));
    // Both if they fit, and otherwise the hint.
    this.editor.scrollIntoView();
    this.advice.scrollIntoView({ block: "nearest" });
    speak(hintWords(hint));
  }

  async #giveUp() {
    if (await confirmed("Give up?", "The game ends, and the code is shown.", "Give up")) {
      this.update(await this.#move(giveUp));
    }
  }
}
