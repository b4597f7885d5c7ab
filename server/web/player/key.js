// The key, which carries a player to another device.

import { deletePlayer } from "../api/calls.js";
import {
  currentPlayer,
  forgetPlayer,
  forgetSetAside,
  keepPlayer,
  playersSetAside,
} from "../stored/player.js";
import { confirmed } from "../ui/confirm.js";
import { button, field, form, nameInput, submitButton } from "../ui/controls.js";
import { copyBox } from "../ui/copy.js";
import { el, fill, named } from "../ui/dom.js";
import { showNotice } from "../ui/messages.js";
import { holderOf } from "./account.js";

const UNKNOWN = "No player on this server has that key. Copy the whole of it, and try again.";
const STILL_UNKNOWN = "The server still does not know that key.";
const SAVING = "If your browser did not offer to save the key, copy it into your password manager.";
const DELETING =
  "Your name and records are erased, and your games in play are given up. " +
  "Contests and challenges that you run stay open until their closing time, " +
  "but lose their titles and the names on their tickets, and nobody can manage them. " +
  "Download any marks that you need first.";

/** A password manager files a password under a name. */
const username = (value) =>
  el("input", { type: "text", name: "username", autocomplete: "username", hidden: true, value });

function mayReplace(token, { name }) {
  const current = currentPlayer();
  if (!current || current.token === token) return true;
  const loss = `This browser forgets ${current.name}, whose games can then be reached only by their own key.`;
  return confirmed(`Play as ${name}?`, loss, "Switch");
}

async function playAs(token, ifUnknown, reload) {
  const player = await holderOf(token);
  if (!player) return showNotice(ifUnknown);
  if (!(await mayReplace(token, player))) return;
  keepPlayer(player, token);
  await reload();
}

function setAsideLine({ name, token }, reload) {
  async function forget() {
    const consequence = "Unless you have a copy of the key, this player is lost for good.";
    if (!(await confirmed(`Forget ${name}?`, consequence, "Forget"))) return;
    forgetSetAside(token);
    await reload();
  }

  const retry = () => playAs(token, STILL_UNKNOWN, reload);
  return [
    el("p", "The server did not know ", el("b", named(name)), ", whose key is kept here."),
    el("div.actions", button("Try that key again", retry), button("Forget that key", forget)),
  ];
}

export function enterKeyPanel(reload) {
  const asPassword = { type: "password", name: "password", autocomplete: "current-password" };
  const input = nameInput({ ...asPassword, required: true, autocapitalize: "off" });
  // Messages and notes wrap a key in spaces, quotes or line breaks.
  const token = () => input.value.replace(/^\s*Bearer\s|[\s"'“”‘’`\p{Cf}]/gu, "");
  const enter = () => playAs(token(), UNKNOWN, reload);
  return el(
    "section.panel",
    el("h2", "Played on another device?"),
    el("p.muted", "Copy your key there, under Records, and enter it here."),
    form("form.spread.fitted", enter, username(), field("Key", input), submitButton("Enter")),
    playersSetAside().map((each) => setAsideLine(each, reload)),
  );
}

async function erase({ token }, reload) {
  if (!(await confirmed("Delete your player?", DELETING, "Delete"))) return;
  try {
    await deletePlayer(token);
    forgetPlayer();
  } catch (error) {
    // The screen itself deals with an unknown token.
    if (error.code !== "unauthorized") throw error;
  }
  await reload();
}

export function ownKeyPanel(player, reload) {
  const key = el("input", {
    type: "password",
    name: "password",
    autocomplete: "new-password",
    "aria-label": "Your key",
    value: player.token,
    // Not `readonly`, since password managers pass over such a field.
    oninput: () => (key.value = player.token),
  });
  const outcome = el("p.muted", { role: "status" });

  async function save() {
    fill(outcome, SAVING);
    // Other browsers make their offer when the form is submitted.
    if (!window.PasswordCredential) return;
    const credential = new window.PasswordCredential({ id: player.name, password: player.token });
    await navigator.credentials.store(credential).catch(() => {});
  }

  const show = () => {
    key.type = key.type === "password" ? "text" : "password";
  };
  return el(
    "section.panel",
    el("h2", "Your key"),
    el("p.muted", "Whoever has it can play as you. Keep a copy: a lost key cannot be recovered."),
    form(
      "form.stack",
      save,
      username(player.name),
      copyBox(key, "Copy", "plain"),
      el(
        "div.actions",
        el("button.button.plain", { type: "submit" }, "Keep in a password manager"),
        button("Show or hide", show),
        button("Delete my player", () => erase(player, reload)),
      ),
      outcome,
    ),
  );
}
