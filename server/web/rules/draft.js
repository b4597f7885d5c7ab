// The row that is being filled, and the cursor in it.

/** A slot with nothing in it. A blank that is played as a colour is null, as in the API. */
export const EMPTY = "";

/** What the player can put in a slot. */
export function choicesOf({ rules, palette }) {
  const values = palette.map((look) => look.value);
  return rules.blanks === "color" ? [...values, null] : values;
}

/** The cursor runs one past the last slot, where a peg is left out and replaces none. */
export class Draft {
  /** Why something typed was left out. It stands until the player goes back over the row. */
  leftOut = null;
  /** The slots that were typed as blanks, to which the cursor does not come round. */
  #blanks = new Set();

  constructor(setup) {
    this.choices = choicesOf(setup);
    this.pegs = setup.rules.pegs;
    this.allowsGaps = setup.rules.blanks === "partial";
    this.fill([]);
  }

  /** As the API takes it. */
  get code() {
    return this.row.map((peg) => (peg === EMPTY ? null : peg));
  }

  get isAtEnd() {
    return this.cursor === this.pegs;
  }

  /** The slot that the cursor is on, or has just passed. */
  get place() {
    return Math.min(this.cursor, this.pegs - 1);
  }

  /** Whatever is not one of this game's pegs leaves its slot empty. */
  fill(code, cursor) {
    this.#blanks.clear();
    this.row = Array.from({ length: this.pegs }, (_, place) => this.#known(code[place]));
    this.#goBackTo(Number.isInteger(cursor) ? cursor : this.#firstGap());
  }

  moveTo(place) {
    this.#goBackTo(Math.min(place, this.pegs - 1));
  }

  put(peg) {
    if (this.isAtEnd) {
      const why = this.row.includes(EMPTY) ? "That was the last slot." : "The row was full.";
      this.leftOut = `${why} Pick a slot to change it.`;
      return;
    }
    this.row[this.cursor] = this.#known(peg);
    if (this.allowsGaps && peg === null) this.#blanks.add(this.cursor);
    this.cursor = this.cursor === this.pegs - 1 ? this.#firstGap() : this.cursor + 1;
  }

  /** Changes the peg to the next choice, or with a `step` of -1 to the one before. */
  turn(step) {
    this.moveTo(this.place);
    const now = this.choices.indexOf(this.row[this.cursor]);
    const next = now < 0 ? Math.min(step, 0) : (now + step) % this.choices.length;
    this.row[this.cursor] = this.choices.at(next);
  }

  remove() {
    this.moveTo(this.place);
    this.row[this.cursor] = EMPTY;
  }

  backspace() {
    if (this.row[this.cursor] === EMPTY) this.moveTo(this.cursor - 1);
    this.remove();
  }

  #goBackTo(place) {
    this.cursor = Math.max(0, Math.min(place, this.pegs));
    this.leftOut = null;
  }

  #firstGap() {
    const gap = this.row.findIndex((peg, place) => peg === EMPTY && !this.#blanks.has(place));
    return gap < 0 ? this.pegs : gap;
  }

  #known(peg) {
    return this.choices.includes(peg) ? peg : EMPTY;
  }
}
