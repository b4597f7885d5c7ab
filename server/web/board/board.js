// The board: the hidden code, the rows played, the row being filled and the rows to come.

import { pegLabel, plural } from "../rules/words.js";
import { el, fill, repeat } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { codeStrip, keyPegs, peg, score } from "./pegs.js";

/** Of a long board, only so many rows are drawn before they are needed. */
const ROWS_DRAWN = 10;

/** Where pegs would be too small to tap beside their score, the score goes beneath them. */
export function boardFrame({ rules, score_names: names = {} }, signal, ...children) {
  const node = el("section.board", { "aria-label": "Board", "--pegs": rules.pegs }, children);
  // A code chooser shows no score, and its setup may have no `score_names`.
  const letters = Math.max(...Object.values(names).map((word) => word.length), "white".length);
  node.style.setProperty("--letters", letters);
  const narrow = matchMedia(`(width < ${11.5 + 2.1 * rules.pegs}rem)`);
  const fit = () => node.toggleAttribute("data-stacked", narrow.matches);
  narrow.addEventListener("change", fit, { signal });
  fit();
  return node;
}

function shield(game) {
  const covers = repeat(game.rules.pegs, () => el("span.cover", "?"));
  const hidden = el("span.pegs", { role: "img", "aria-label": "The code is hidden" }, covers);
  const note = game.secret ? "The code" : `${plural(game.guesses_left, "row")} left`;
  const code = game.secret ? codeStrip(game.secret, game) : hidden;
  return [el("span.number", icon("lock")), code, el("span.note", note)];
}

const unscored = (rules) => el("span.score", keyPegs({ black: 0, white: 0 }, rules));

function emptyRow(number, { rules }) {
  const holes = el(
    "span.pegs",
    repeat(rules.pegs, () => el("span.hole")),
  );
  return el("div.row.empty", el("span.number", number), holes, unscored(rules));
}

export class Board {
  /** `nameOf(seat)` says who made a guess in a match. */
  constructor(game, editor, nameOf, signal) {
    Object.assign(this, { editor, nameOf });
    this.shield = el("div.row.shield");
    this.played = el("ol", { "aria-label": "Rows played" });
    this.number = el("span.number");
    this.current = el("div.row.current", this.number, editor.slots, unscored(game.rules));
    this.toCome = el("div", { "aria-hidden": "true" });
    this.node = boardFrame(game, signal, this.shield, this.played, this.toCome);
  }

  render(game, mayPlay) {
    fill(this.shield, shield(game));
    // Old rows stay as they are, so that a new one can slide in and the focus is not lost.
    const added = game.guesses.slice(this.played.children.length);
    this.played.append(...added.map((row) => this.#playedRow(row, game)));
    for (const each of this.played.querySelectorAll("button")) each.disabled = !mayPlay;
    this.number.textContent = game.guesses.length + 1;
    this.#showEditor(mayPlay);
    const used = game.guesses.length + (mayPlay ? 1 : 0);
    const lastRow = game.guesses.length + game.guesses_left;
    const drawn = Math.min(lastRow, Math.max(ROWS_DRAWN, used + 1));
    const count = game.status === "playing" ? drawn - used : 0;
    fill(
      this.toCome,
      repeat(count, (index) => emptyRow(used + index + 1, game)),
    );
  }

  /** Marks the row of that number, and no other, as the one that a guess contradicts. */
  markRow(number) {
    [...this.played.children].forEach((row, index) =>
      row.toggleAttribute("data-contradicted", index + 1 === number),
    );
  }

  scrollToRow(number) {
    this.played.children[number - 1]?.scrollIntoView({ block: "nearest" });
  }

  #showEditor(shown) {
    if (shown === this.node.contains(this.current)) return;
    if (shown) {
      this.played.after(this.current);
      this.node.append(this.editor.tray);
    } else {
      this.current.remove();
      this.editor.tray.remove();
    }
  }

  #playedRow(row, game) {
    const { editor } = this;
    const copier = (selector, label, onclick, picture, tabindex) =>
      el(
        selector,
        { type: "button", "aria-label": label, title: label, tabindex, onclick },
        picture,
      );
    // Tab skips these: there may be hundreds, and typing the number does the same.
    const pegs = row.guess.map((value) => {
      const put = () => editor.put(value, { scroll: false });
      return copier("button.played", pegLabel(value, game), put, peg(value, game), -1);
    });
    const copyRow = () => editor.edit((draft) => draft.fill(row.guess));
    return el(
      "li.row",
      el("span.number", row.number),
      el("span.pegs", pegs),
      score(row, game),
      copier("button.bare.copy", `Copy row ${row.number}`, copyRow, icon("copy")),
      row.seat && el("bdi.by", this.nameOf(row.seat)),
    );
  }
}
