// Taking seats that have tokens of their own. A token is stored before it is sent.

import { newToken, takeSeat } from "../api/calls.js";
import { willPass } from "../api/http.js";
import { replaceClaim, unansweredIn } from "../stored/seats.js";

/** A claim that was never answered is sent again instead: it may have taken a seat already. */
export function claimSeat(id, name) {
  if (!unansweredIn(id)) replaceClaim(id, null, { seat: null, name, token: newToken() });
  return settleClaim(id);
}

export async function settleClaim(id) {
  const claim = unansweredIn(id);
  if (!claim) return;
  try {
    replaceClaim(id, claim.token, await takeSeat(id, claim.name || null, claim.token));
  } catch (error) {
    if (!willPass(error)) replaceClaim(id, claim.token);
    throw error;
  }
}
