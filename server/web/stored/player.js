// The player whose key this browser holds. A key is what the API calls a token.

import { createGuest, getPlayer, newToken, renamePlayer } from "../api/calls.js";
import { isText, isToken, recall, remember } from "./storage.js";

const hasToken = (value) => isToken(value.token);

/** The name is as last heard, and is only for showing. */
export const currentPlayer = () => recall("player", (each) => hasToken(each) && isText(each.name));
export const playerToken = () => currentPlayer()?.token;
export const hasName = () => Boolean(currentPlayer() && !currentPlayer().guest);
export const forgetPlayer = () => remember("player", null);

export function keepPlayer({ name, guest }, token) {
  remember("player", { name, guest, token });
}

/**
 * The player's token. A newcomer becomes a guest first. The token is stored before it is sent, so
 * neither a lost reply nor a second tab can make a second player.
 */
export async function ensurePlayer() {
  if (!currentPlayer()) {
    const token = recall("sign-up", hasToken)?.token ?? newToken();
    remember("sign-up", { token });
    const guest = await createGuest(token);
    if (!currentPlayer()) keepPlayer(guest, token);
    remember("sign-up", null);
  }
  return playerToken();
}

export async function chooseName(name) {
  const token = await ensurePlayer();
  keepPlayer(await renamePlayer(name, token), token);
}

/** The name may have been changed on another device. */
export async function refreshPlayer() {
  const token = playerToken();
  const player = await getPlayer(token);
  if (token === playerToken()) keepPlayer(player, token);
}
