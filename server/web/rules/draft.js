// The row that is being filled, and the cursor in it.

/** A slot with nothing in it. A blank that is played as a colour is null, as in the API. */
export const EMPTY = "";

/** What the player can put in a slot. */
export function choicesOf({ rules, palette }) {
  const values = palette.map((look) => look.value);
  return rules.blanks === "color" ? [...values, null] : values;
}

export class Draft {
  constructor(setup) {
    this.choices = choicesOf(setup);
    this.pegs = setup.rules.pegs;
    this.fill([]);
  }

  /** As the API takes it. */
  get code() {
    return this.row.map((peg) => (peg === EMPTY ? null : peg));
  }

  /** Whatever is not one of this game's pegs leaves its slot empty. */
  fill(code) {
    this.row = Array.from({ length: this.pegs }, (_, place) => this.#known(code[place]));
    this.moveTo(this.row.indexOf(EMPTY));
  }

  moveTo(place) {
    this.cursor = Math.max(0, Math.min(place, this.pegs - 1));
  }

  put(peg) {
    this.row[this.cursor] = this.#known(peg);
    this.moveTo(this.cursor + 1);
  }

  remove() {
    this.row[this.cursor] = EMPTY;
  }

  backspace() {
    if (this.row[this.cursor] === EMPTY) this.moveTo(this.cursor - 1);
    this.remove();
  }

  #known(peg) {
    return this.choices.includes(peg) ? peg : EMPTY;
  }
}
