// Filling in a row, whether a guess or a secret: its slots, and the tray of pegs to fill them from.

import { Draft, EMPTY } from "../rules/draft.js";
import { pegLabel, pegName } from "../rules/words.js";
import { el, fill, repeat } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { speak } from "../ui/messages.js";
import { attempt } from "../ui/trouble.js";
import { listenToKeys } from "./keyboard.js";
import { peg } from "./pegs.js";

export class Editor {
  #sending = false;
  /** What the player did while a row was on its way. It is meant for the next row. */
  #typedAhead = [];

  /**
   * `whyNot(draft)` gives the reason why the row may not be sent, if there is one.
   * `onSubmit(code)` may throw, and then the row is kept. A `secret` row is never read aloud.
   */
  constructor(setup, { label, secret, whyNot, onSubmit, onEdit, onHint, signal }) {
    Object.assign(this, { setup, secret, whyNot, onSubmit, onEdit, draft: new Draft(setup) });
    const submit = () => this.#whenFree(() => this.#submit());
    const group = { role: "group", "aria-label": secret ? "Your code" : "Your guess" };
    this.slots = el(
      "div.pegs",
      group,
      repeat(setup.rules.pegs, (place) => this.#slot(place)),
    );
    this.reason = el("p.reason", { id: "reason" });
    this.submitButton = el(
      "button.button.primary",
      { type: "button", "aria-describedby": "reason", onclick: submit },
      label,
    );
    this.tray = this.#tray();
    const commands = { edit: (change) => this.edit(change), submit, hint: onHint };
    listenToKeys(this.slots, setup, commands, signal);
    this.render();
  }

  edit(change, { focus = true } = {}) {
    this.#whenFree(() => {
      this.#apply(change);
      if (focus) this.focus();
    });
  }

  /** Even while a row is being sent. */
  clear() {
    this.#apply((draft) => draft.fill([]));
  }

  focus() {
    this.slots.children[this.draft.cursor].focus({ preventScroll: true });
    this.scrollIntoView();
  }

  scrollIntoView() {
    this.slots.children[this.draft.cursor].scrollIntoView({ block: "nearest" });
  }

  render() {
    this.draft.row.forEach((value, place) => this.#renderSlot(value, place));
    const reason = this.whyNot(this.draft);
    this.reason.textContent = this.#sending ? "Sending…" : (reason ?? "");
    this.submitButton.disabled = this.#sending || Boolean(reason);
    this.slots.ariaBusy = String(this.#sending);
  }

  #apply(change) {
    change(this.draft);
    this.onEdit?.(this.draft);
    this.render();
  }

  #whenFree(command) {
    if (this.#sending) this.#typedAhead.push(command);
    else command();
  }

  async #submit() {
    const reason = this.whyNot(this.draft);
    if (reason) return speak(reason);
    // The button is about to be disabled, and would take the focus with it.
    this.focus();
    this.#sending = true;
    this.render();
    const sent = await attempt(() => this.onSubmit(this.draft.code));
    this.#sending = false;
    if (sent) this.clear();
    else this.render();
    const typedAhead = this.#typedAhead.splice(0);
    if (!this.slots.isConnected) return;
    this.focus();
    // After a failure the row is still here, and pegs meant for the next one would spoil it.
    if (sent) for (const command of typedAhead) this.#whenFree(command);
  }

  #slot(place) {
    return el("button.slot", {
      type: "button",
      onclick: () => this.edit((draft) => draft.moveTo(place)),
      ondblclick: () => this.edit((draft) => draft.remove()),
    });
  }

  #renderSlot(value, place) {
    const slot = this.slots.children[place];
    const isCursor = place === this.draft.cursor;
    slot.ariaCurrent = String(isCursor);
    slot.tabIndex = isCursor ? 0 : -1;
    slot.toggleAttribute("data-first", isCursor);
    // A peg that has not changed is left alone, or it would drop in again.
    if (slot.dataset.peg === String(value)) return;
    slot.dataset.peg = value;
    const name = this.secret ? "filled" : pegName(value, this.setup);
    const label = el("span.unseen", `Slot ${place + 1}: ${value === EMPTY ? "empty" : name}`);
    fill(slot, value !== EMPTY && peg(value, this.setup), label);
  }

  /** A press by keyboard has no click count. It keeps the focus, ready for the next press. */
  #trayButton(selector, label, change, picture) {
    const onclick = (event) => this.edit(change, { focus: event.detail > 0 });
    return el(selector, { type: "button", "aria-label": label, title: label, onclick }, picture);
  }

  #tray() {
    const { setup, draft } = this;
    const choices = draft.choices.map((value) =>
      this.#trayButton(
        "button.choice",
        pegLabel(value, setup),
        () => draft.put(value),
        peg(value, setup),
      ),
    );
    const erase = this.#trayButton(
      "button.button",
      "Erase",
      () => draft.backspace(),
      icon("erase"),
    );
    const columns = choices.length > 7 ? Math.ceil(choices.length / 2) : choices.length;
    const layout = { "--count": choices.length, "--columns": columns };
    return el(
      "div.tray",
      el("div.choices", { role: "group", "aria-label": "Pegs", ...layout }, choices),
      el("div.send", this.reason, erase, this.submitButton),
    );
  }
}
