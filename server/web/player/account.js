// Becoming a player, and keeping the name in step with the server.

import { createGuest, getPlayer, newToken, renamePlayer } from "../api/calls.js";
import {
  currentPlayer,
  keepPlayer,
  keepSignUp,
  playerToken,
  signUpToken,
} from "../stored/player.js";

/**
 * The player's token. A newcomer becomes a guest first. The token is stored before it is sent, so
 * neither a lost reply nor a second tab can make a second player.
 */
export async function ensurePlayer() {
  if (!currentPlayer()) {
    const token = signUpToken() ?? newToken();
    keepSignUp(token);
    const guest = await createGuest(token);
    if (!currentPlayer()) keepPlayer(guest, token);
    keepSignUp(null);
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
