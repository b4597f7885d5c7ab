// Becoming a player, and keeping the name in step with the server.

import { createGuest, getPlayer, newToken, renamePlayer } from "../api/calls.js";
import {
  currentPlayer,
  keepPlayer,
  keepSignUp,
  playerToken,
  playersSetAside,
  signUpToken,
} from "../stored/player.js";
import { isToken } from "../stored/storage.js";

/** The player whose key this is, or null. */
export async function holderOf(token) {
  try {
    return isToken(token) ? await getPlayer(token) : null;
  } catch (error) {
    // A seat's token is known, but is nobody's key.
    if (["unauthorized", "forbidden"].includes(error.code)) return null;
    throw error;
  }
}

async function takeBackIfKnown({ token }) {
  const player = await holderOf(token);
  if (player && !currentPlayer()) keepPlayer(player, token);
}

/**
 * The player's token. A newcomer becomes a guest first. The token is stored before it is sent, so
 * neither a lost reply nor a second tab can make a second player.
 */
export async function ensurePlayer() {
  if (!currentPlayer() && playersSetAside().length) await takeBackIfKnown(playersSetAside()[0]);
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
