// Filling in a row, whether a guess or a secret, and sending it.

import { connection } from "../api/http.js";
import { Draft, EMPTY } from "../rules/draft.js";
import { pegName } from "../rules/words.js";
import { el, fill, repeat } from "../ui/dom.js";
import { speak } from "../ui/messages.js";
import { attempt } from "../ui/trouble.js";
import { listenToKeys } from "./keyboard.js";
import { peg } from "./pegs.js";
import { tray } from "./tray.js";

const CHECK_AGAIN = "A key was left out. Send again to play this row.";

/** What `onSubmit` returns if the server refused the row, and `whyNot` now gives the reason. */
export const REFUSED = Symbol("refused");

export class Editor {
  #sending = false;
  /** Commands given while a row was being sent, to run on the next row. Null to ignore them. */
  #typedAhead = null;
  /** Why the last attempt to send this row failed, until the row is edited. */
  #refusal = null;

  /**
   * `whyNot(draft)` gives the reason why the row may not be sent, if there is one.
   * If `onSubmit(code)` throws or returns `REFUSED`, the row is kept. A `secret` row is never
   * read aloud.
   */
  constructor(setup, { label, secret, whyNot, onSubmit, onEdit, onHint, signal }) {
    Object.assign(this, { setup, secret, whyNot, onSubmit, onEdit, draft: new Draft(setup) });
    const { put, type, edit, submit } = this;
    this.slots = el(
      "div.pegs",
      { role: "group", "aria-label": secret ? "Your code" : "Your guess" },
      repeat(setup.rules.pegs, (place) => this.#slot(place)),
    );
    this.reason = el("p.reason", { id: "reason" });
    this.submitButton = el(
      "button.button.primary",
      { type: "button", "aria-describedby": "reason", onclick: this.submit },
      label,
    );
    this.tray = tray(setup, { put, edit }, this.reason, this.submitButton);
    listenToKeys(this.slots, setup, { type, edit, submit, hint: onHint }, signal);
    // Keys pressed at a row that looks stuck are meant for that row, and not for the next.
    for (const event of ["silent", "failed"]) {
      connection.addEventListener(event, () => (this.#typedAhead = null), { signal });
    }
    this.render();
  }

  edit = (change, { focus = true, scroll = focus } = {}) => {
    this.#whenFree(() => {
      this.#apply(change);
      if (focus) this.focus();
      if (scroll) this.scrollIntoView();
    });
  };

  /** Places a peg that was tapped. A tap never changes a full row. */
  put = (value, how) => this.edit((draft) => draft.put(value), how);

  /** Places a typed peg. Someone who types after a full row was refused is typing a new row. */
  type = (value) => {
    this.edit((draft) => {
      if (this.#refusal && this.#refusal !== CHECK_AGAIN && draft.isAtEnd) draft.fill([]);
      draft.put(value);
    });
  };

  submit = () => this.#whenFree(() => this.#submit());

  /** Empties the row at once, even while it is being sent. */
  clear() {
    this.#apply((draft) => draft.fill([]));
  }

  /** If the row is full and may not be sent, shows the reason as if it had just been refused. */
  recheck() {
    this.#refusal = this.draft.isAtEnd ? this.whyNot(this.draft) : null;
    this.render();
  }

  focus() {
    this.slots.children[this.draft.place].focus({ preventScroll: true });
  }

  scrollIntoView() {
    this.slots.children[this.draft.place].scrollIntoView({ block: "nearest" });
  }

  render() {
    const { draft } = this;
    draft.row.forEach((value, place) => this.#renderSlot(value, place));
    const reason = this.whyNot(draft);
    // Forget a refusal whose reason no longer applies.
    if (![reason, CHECK_AGAIN].includes(this.#refusal)) this.#refusal = null;
    const warning = this.#refusal ?? draft.leftOut ?? (draft.isAtEnd && reason);
    this.reason.textContent = this.#sending ? "Sending…" : warning || reason || "";
    for (const node of [this.reason, this.slots]) {
      node.toggleAttribute("data-warning", Boolean(warning) && !this.#sending);
    }
    this.submitButton.disabled = this.#sending || Boolean(reason);
    this.slots.ariaBusy = String(this.#sending);
  }

  #apply(change) {
    change(this.draft);
    this.#refusal = null;
    this.onEdit?.(this.draft);
    this.render();
  }

  #whenFree(command) {
    if (this.#sending) this.#typedAhead?.push(command);
    else command();
  }

  #submit() {
    const { draft } = this;
    this.#refusal = this.whyNot(draft) ?? (draft.leftOut ? CHECK_AGAIN : null);
    draft.leftOut = null;
    if (!this.#refusal) return this.#send();
    this.render();
    return speak(this.#refusal);
  }

  async #send() {
    // The button is about to be disabled, and would take the focus with it.
    this.focus();
    this.#sending = true;
    this.#typedAhead = [];
    this.render();
    let sent = false;
    await attempt(async () => (sent = (await this.onSubmit(this.draft.code)) !== REFUSED));
    this.#sending = false;
    if (sent) this.clear();
    else this.recheck();
    if (!this.slots.isConnected) return;
    this.focus();
    this.scrollIntoView();
    // After a failure the row is still here, and pegs meant for the next one would spoil it.
    if (sent) for (const command of this.#typedAhead ?? []) this.#whenFree(command);
  }

  #slot(place) {
    return el("button.slot", {
      type: "button",
      onclick: () => this.edit((draft) => draft.moveTo(place), { scroll: false }),
      ondblclick: () => this.edit((draft) => draft.remove(), { scroll: false }),
    });
  }

  #renderSlot(value, place) {
    const slot = this.slots.children[place];
    slot.ariaCurrent = String(place === this.draft.cursor);
    slot.tabIndex = place === this.draft.place ? 0 : -1;
    slot.toggleAttribute("data-first", place === this.draft.place);
    // A peg that has not changed is left alone, or it would drop in again.
    if (slot.dataset.peg === String(value)) return;
    slot.dataset.peg = value;
    const name = this.secret ? "filled" : pegName(value, this.setup);
    const label = el("span.unseen", `Slot ${place + 1}: ${value === EMPTY ? "empty" : name}`);
    fill(slot, value !== EMPTY && peg(value, this.setup), label);
  }
}
