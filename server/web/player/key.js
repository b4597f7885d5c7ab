// The key, which carries a player to another device.

import { deletePlayer, getPlayer } from "../api/calls.js";
import { currentPlayer, forgetPlayer, keepPlayer } from "../stored/player.js";
import { isToken } from "../stored/storage.js";
import { confirmed } from "../ui/confirm.js";
import { button, field, form, nameInput, submitButton } from "../ui/controls.js";
import { copyBox } from "../ui/copy.js";
import { el } from "../ui/dom.js";
import { showNotice } from "../ui/messages.js";

const UNKNOWN = "No player on this server has that key. Copy the whole of it, and try again.";

async function holderOf(token) {
  try {
    return isToken(token) ? await getPlayer(token) : null;
  } catch (error) {
    // A seat's token is known, but is nobody's key.
    if (["unauthorized", "forbidden"].includes(error.code)) return null;
    throw error;
  }
}

function mayReplace(token, { name }) {
  const current = currentPlayer();
  if (!current || current.token === token) return true;
  const loss = `This browser forgets ${current.name}, whose games can then be reached only by their own key.`;
  return confirmed(`Play as ${name}?`, loss, "Switch");
}

export function enterKeyPanel(reload) {
  const input = nameInput({ required: true, autocapitalize: "off" });

  async function enter() {
    // Messages and notes wrap a key in spaces, quotes or line breaks.
    const token = input.value.replace(/^\s*Bearer\s|[\s"'“”‘’`\p{Cf}]/gu, "");
    const player = await holderOf(token);
    if (!player) return showNotice(UNKNOWN);
    if (!(await mayReplace(token, player))) return;
    keepPlayer(player, token);
    await reload();
  }

  return el(
    "section.panel",
    el("h2", "Played on another device?"),
    el("p.muted", "Copy your key there, under Records, and enter it here."),
    form("form.spread.fitted", enter, field("Key", input), submitButton("Enter")),
  );
}

async function erase({ token }, reload) {
  const consequence = "Your name and records are erased, and your games in play are given up.";
  if (!(await confirmed("Delete your player?", consequence, "Delete"))) return;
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
  const attributes = { type: "password", readonly: true, "aria-label": "Your key" };
  const key = el("input", { ...attributes, autocomplete: "off", value: player.token });
  const show = () => {
    key.type = key.type === "password" ? "text" : "password";
  };
  return el(
    "section.panel",
    el("h2", "Your key"),
    el("p.muted", "Whoever has it can play as you. Keep a copy: a lost key cannot be recovered."),
    // Browsers expect a password to be in a form.
    form("form", show, copyBox(key, "Copy", "plain")),
    el(
      "div.actions",
      button("Show or hide", show),
      button("Delete my player", () => erase(player, reload)),
    ),
  );
}
