// The player whose token this browser holds, if any.

import { createPlayer, newToken } from "../api/calls.js";
import { isText, isToken, recall, remember } from "./storage.js";

const isPlayer = (value) => isText(value.name) && isToken(value.token);

export const currentPlayer = () => recall("player", isPlayer);
export const playerToken = () => currentPlayer()?.token;
export const forgetPlayer = () => remember("player", null);

/** The token is stored before it is sent, so a lost reply cannot leave the name out of reach. */
export async function signUp(name) {
  const unanswered = recall("sign-up", isPlayer);
  const token = unanswered?.name === name ? unanswered.token : newToken();
  remember("sign-up", { name, token });
  const player = await createPlayer(name, token);
  remember("player", { name: player.name, token });
  remember("sign-up", null);
}
