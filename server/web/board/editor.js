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

export class Editor {
  #sending = false;
  /** What the player did while a row was on its way, for the next row. Null if none is taken. */
  #typedAhead = null;
  /** Why the row was just not sent. A peg typed on a refused, full row begins a new one. */
  #refusal = null;

  /**
   * `whyNot(draft)` gives the reason why the row may not be sent, if there is one.
   * `onSubmit(code)` may throw, and then the row is kept. A `secret` row is never read aloud.
   */
  constructor(setup, { label, secret, whyNot, onSubmit, onEdit, onHint, signal }) {
    Object.assign(this, { setup, secret, whyNot, onSubmit, onEdit, draft: new Draft(setup) });
    const commands = { put: this.put, edit: this.edit, submit: this.submit, hint: onHint };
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
    this.tray = tray(setup, commands, this.reason, this.submitButton);
    listenToKeys(this.slots, setup, commands, signal);
    // Keys pressed at a row that looks stuck are meant for that row, and not for the next.
    for (const type of ["silent", "failed"]) {
      connection.addEventListener(type, () => (this.#typedAhead = null), { signal });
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

  put = (value, how) => {
    this.edit((draft) => {
      if (this.#refusal && this.#refusal !== CHECK_AGAIN && draft.isAtEnd) draft.fill([]);
      draft.put(value);
    }, how);
  };

  submit = () => this.#whenFree(() => this.#submit());

  /** Even while a row is being sent. */
  clear() {
    this.#apply((draft) => draft.fill([]));
  }

  /** Takes a finished row that may not be sent as one that has just been refused. */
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
    // A refusal lasts no longer than its reason.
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
    const sent = await attempt(() => this.onSubmit(this.draft.code));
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
