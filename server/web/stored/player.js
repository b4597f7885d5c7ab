// The player whose key this browser holds. A key is what the API calls a token.

import { isText, isToken, onChangeElsewhere, recall, remember, shelf } from "./storage.js";

const hasToken = (value) => isToken(value.token);

/** The name is as last heard, and is only for showing. */
export const currentPlayer = () => recall("player", (each) => hasToken(each) && isText(each.name));
export const playerToken = () => currentPlayer()?.token;
export const hasName = () => Boolean(currentPlayer() && !currentPlayer().guest);
export const forgetPlayer = () => remember("player", null);

export function keepPlayer({ name, guest }, token) {
  remember("player", { name, guest, token });
  forgetSetAside(token);
}

const setAside = shelf("set-aside", (each) => hasToken(each) && isText(each.name));

/** Players whom the server did not know, newest first. The fault may have been the server's. */
export const playersSetAside = setAside.all;
export const forgetSetAside = setAside.remove;

export function setPlayerAside() {
  setAside.put({ ...currentPlayer(), id: playerToken() });
  forgetPlayer();
}

/** The token of a sign-up that has been sent, and not yet answered. */
export const signUpToken = () => recall("sign-up", hasToken)?.token;
export const keepSignUp = (token) => remember("sign-up", token && { token });

/** Calls `run` when another tab enters a key in place of this player's, or deletes the player. */
export function onPlayerReplaced(run) {
  onChangeElsewhere("player", hasToken, ({ token }) => token === playerToken() || run());
}
