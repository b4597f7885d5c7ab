// Choosing a name.

import { chooseName, ensurePlayer, refreshPlayer } from "./account.js";
import { currentPlayer, hasName } from "../stored/player.js";
import { field, form, nameInput, submitButton } from "../ui/controls.js";
import { el, fill, named } from "../ui/dom.js";

/**
 * Builds the part of a form that shows the name that others will see. A guest may pick a name in it.
 * `token()` saves that name, and resolves to the player's token.
 */
export function appearance() {
  const input = nameInput({ placeholder: currentPlayer()?.name ?? "Guest" });
  const node = el("div.appearance", field("Your name (optional)", input));

  function showName() {
    if (!hasName()) return;
    fill(node, el("p.muted", "You play as ", el("b", named(currentPlayer().name)), "."));
  }

  showName();
  // The form's own request will tell of any trouble.
  const refreshed = currentPlayer() && refreshPlayer().then(showName, () => {});

  /** The name that this form saved. The player may still correct it if the form is refused. */
  let saved = null;

  async function token() {
    const name = input.value.trim();
    // Another tab or device may have picked a name meanwhile.
    if (name) await refreshed;
    const mayRename = !hasName() || currentPlayer().name === saved;
    if (name && name !== saved && mayRename) {
      await chooseName(name);
      saved = input.placeholder = currentPlayer().name;
    }
    return ensurePlayer();
  }

  return { node, token };
}

export function nameForm(onSaved) {
  const wasNamed = hasName();
  const input = nameInput({ required: true, value: wasNamed && currentPlayer().name });
  const save = async () => {
    // A name that another tab has just picked is not replaced unseen.
    if (wasNamed || !hasName()) await chooseName(input.value.trim());
    await onSaved();
  };
  return form("form.spread.fitted", save, field("Name", input), submitButton("Save"));
}

/** Invites a guest to pick a name, and says what they would `gain` by it. */
export function nameOffer(gain) {
  return !hasName() && el("p.muted", el("a", { href: "#/records" }, "Pick a name"), ` ${gain}.`);
}
