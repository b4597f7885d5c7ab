// One game being played or watched: the board, and the panels beside it.

import { rowPlayedAs, whyNotGuess } from "../rules/legality.js";
import { codeWords, plural, scoreWords } from "../rules/words.js";
import { amendNote, noteOf } from "../stored/games.js";
import { confirmed, withdrawQuestion } from "../ui/confirm.js";
import { button } from "../ui/controls.js";
import { el, fill, focusFirst } from "../ui/dom.js";
import { speak } from "../ui/messages.js";
import { action, contradictionWords, report } from "../ui/trouble.js";
import { Board } from "./board.js";
import { Editor, REFUSED } from "./editor.js";
import { helpPanel } from "./help.js";
import { hintPanel, hintWords } from "./hint.js";
import { hintKey } from "./keyboard.js";
import { Moves } from "./moves.js";
import { replayPanel } from "./replay.js";
import { reviewPanel } from "./review.js";
import { verdictOf, verdictPanel } from "./verdict.js";

const UNSURE = "Waiting to see how the game stands.";
const GAME_GIVEN_UP = "The game ends, and the code is shown.";
const DAILY_SPENT = "A hinted win does not count, and there is only one try at this date’s code.";

export class Table {
  /** The `guess` that hard mode last refused, and the `row` that rules it out. */
  #contradiction = null;

  /**
   * `host` is the screen around the table. It must have:
   * - `mayPlay(game)` and `tokenFor(game)`: whether this device may move, and with which token.
   * - `hints`: whether hints may be taken.
   * - `afterwards(game)`: the buttons to show when the game has ended.
   *
   * It may also have:
   * - `beforeShowing(game)` and `onChange(game)`: called before and after a newer game is shown.
   * - `tools` and `panel`: more buttons, and a panel to show beside the board.
   * - `verdict(game)`: words to use in place of the usual "Cracked in 3 guesses!".
   * - `givingUp`: what giving up costs, in words, or false to leave that button out.
   * - `nameOf(seat)` and `isYou(seat)`: who made a guess in a match.
   * - `lastRow()`: the last row that may be played, if that comes before the board is full.
   */
  constructor(game, host, signal) {
    Object.assign(this, { game, host, signal, moves: new Moves(this, host.tokenFor, signal) });
    const note = noteOf(game);
    const hint = action(() => this.#askForHint());
    this.editor = new Editor(game, {
      label: "Submit",
      whyNot: (draft) => this.#whyNot(draft),
      onSubmit: (code) => this.#guess(code),
      onEdit: ({ row, cursor }) => {
        this.#note({ row, cursor, rows: this.game.guesses.length, sending: false });
        this.#markContradictedRow();
      },
      onHint: host.hints ? () => hint() : null,
      signal,
    });
    this.board = new Board(game, this.editor, host.nameOf, signal);
    this.tools = this.#tools(hint);
    this.advice = el("div.advice");
    this.side = el("div.side", this.tools, this.advice, host.panel, helpPanel(game, host.hints));
    this.boards = el("div.stack", this.board.node);
    this.node = el("div.table", { "data-wide": game.rules.pegs > 6 }, this.boards, this.side);
    this.#resume(note);
  }

  get mayPlay() {
    return this.game.status === "playing" && this.host.mayPlay(this.game);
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
      const verdict = this.host.verdict?.(game) || verdictOf(game);
      speak(`${verdict} The code was ${codeWords(game.secret, game)}.`);
      focusFirst(this.side);
    }
    this.host.onChange?.(game);
  }

  render() {
    const left = Math.max(0, this.#lastRow - this.game.guesses.length);
    this.board.render({ ...this.game, guesses_left: left }, this.mayPlay);
    this.#markContradictedRow();
    this.editor.render();
    this.tools.hidden = !this.mayPlay;
    this.tools.disabled = this.moves.unsure;
  }

  #whyNot(draft) {
    if (this.moves.unsure) return UNSURE;
    const row = this.#contradictedRow;
    return row ? contradictionWords(row) : whyNotGuess(draft, this.game);
  }

  /** The number of the row that rules out the guess being edited, if hard mode refused it. */
  get #contradictedRow() {
    const { guess, row } = this.#contradiction ?? {};
    return this.mayPlay && guess === this.editor?.draft.code.join() ? row : null;
  }

  #markContradictedRow() {
    this.board.markRow(this.#contradictedRow);
  }

  /** The board itself shows this refusal. A notice would say it twice, and push the rows away. */
  #showContradiction(code, row) {
    this.#setContradiction({ guess: code.join(), row });
    this.board.scrollToRow(row);
    speak(contradictionWords(row));
    return REFUSED;
  }

  #setContradiction(contradiction) {
    this.#contradiction = contradiction;
    this.#note({ contradiction });
    this.render();
  }

  #note(changes) {
    amendNote(this.game, changes);
  }

  /** Puts back what was on screen when the game was last left. */
  #resume({ row, cursor, rows = this.game.guesses.length, hintedAt, sending, contradiction }) {
    const { guesses, hinted, status } = this.game;
    this.#contradiction = contradiction;
    this.editor.edit((draft) => draft.fill(row, cursor), { focus: false });
    this.#takeIn(guesses.slice(rows));
    this.editor.recheck();
    if (status !== "playing") this.#showEnding();
    if (this.mayPlay && sending && rows === guesses.length) this.editor.submit();
    if (this.mayPlay && hinted && hintedAt === guesses.length) this.#showHint().catch(report);
  }

  /** If the player leaves while the guess is being sent, it is sent again when they come back. */
  async #guess(code) {
    this.#note({ sending: true });
    try {
      return await this.moves.guess(code);
    } catch (error) {
      if (error.code !== "inconsistent_guess" || error.problem.status_after) throw error;
      return this.#showContradiction(code, error.problem.row);
    } finally {
      if (!this.signal.aborted) this.#note({ sending: false });
    }
  }

  #tools(hint) {
    const shortcut = { picture: "hint", "aria-keyshortcuts": hintKey(this.game) };
    return el(
      "fieldset.tools",
      // A click leaves the focus in the row, so that Enter still submits.
      { "aria-label": "Moves", onmousedown: (event) => event.preventDefault() },
      this.host.hints && button("Hint", hint, shortcut),
      this.host.tools,
      this.host.givingUp !== false && button("Give up", () => this.#giveUp(), { picture: "flag" }),
    );
  }

  #takeIn(rows) {
    if (rows.length) fill(this.advice);
    if (rows.length && this.#contradiction) this.#setContradiction(null);
    // The row was scored, whether or not its own reply came.
    if (rowPlayedAs(this.editor.draft.code, { guesses: rows })) this.editor.clear();
    this.render();
  }

  /** The number of the last row that may be played. A duel can end before its board is full. */
  get #lastRow() {
    return Math.min(this.game.rules.max_guesses, this.host.lastRow?.() ?? Infinity);
  }

  #rowWords(row) {
    const who = row.seat ? `, ${this.host.nameOf(row.seat)}` : "";
    const left = plural(Math.max(0, this.#lastRow - row.number), "row");
    const scored = scoreWords(row, this.game).join(", ");
    return `Row ${row.number}${who}: ${codeWords(row.guess, this.game)}. ${scored}. ${left} left.`;
  }

  #showEnding() {
    const { game, host, signal } = this;
    const verdict = verdictPanel(game, host.verdict?.(game), noteOf(game), host.afterwards(game));
    const review = game.guesses.length > 0 && reviewPanel(game, host);
    fill(this.side, verdict, host.panel, review);
    this.boards.append(replayPanel(game, signal));
  }

  async #askForHint() {
    if (this.moves.unsure) return;
    const spendsTheDaily = this.game.mode === "daily" && this.game.ranked;
    if (spendsTheDaily && !(await confirmed("Take a hint?", DAILY_SPENT, "Take a hint"))) return;
    const hint = await this.#showHint();
    if (!hint) return;
    // Show both the row and the hint if they fit on the screen, and otherwise the hint.
    this.editor.scrollIntoView();
    this.advice.scrollIntoView({ block: "nearest" });
    speak(hintWords(hint));
  }

  async #showHint() {
    const hint = await this.moves.hint();
    if (!hint) return null;
    this.#note({ hintedAt: this.game.guesses.length });
    const use = (code) => this.editor.edit((draft) => draft.fill(code));
    fill(this.advice, hintPanel(hint, this.game, use));
    return hint;
  }

  async #giveUp() {
    const consequence = this.host.givingUp ?? GAME_GIVEN_UP;
    if (await confirmed("Give up?", consequence, "Give up")) await this.moves.giveUp();
  }
}
