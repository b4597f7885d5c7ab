// The seats that this browser holds: one in a match by link, and all in a match on one device.

import { newToken, takeSeat } from "../api/calls.js";
import { willPass } from "../api/http.js";
import { isToken, shelf } from "./storage.js";

/** A claim's `seat` is null until the server has answered it. */
const matches = shelf(
  "seats",
  ({ claims }) => Array.isArray(claims) && claims.every((claim) => isToken(claim?.token)),
);

const claimsIn = (id) => matches.find(id)?.claims ?? [];
const unansweredIn = (id) => claimsIn(id).find((claim) => !claim.seat);

function replaceClaim(id, token, ...claims) {
  matches.put({ id, claims: [...claimsIn(id).filter((each) => each.token !== token), ...claims] });
}

export const heldSeats = (id) => claimsIn(id).flatMap((claim) => claim.seat ?? []);

export function seatToken(id, seat) {
  return seat ? claimsIn(id).find((claim) => claim.seat === seat)?.token : undefined;
}

/** Sends "lost" when a seat is forgotten. */
export const seatEvents = new EventTarget();

/** Whether `token` was a seat's. */
export function forgetSeat(token) {
  const match = matches.all().find(({ claims }) => claims.some((each) => each.token === token));
  if (!match) return false;
  replaceClaim(match.id, token);
  seatEvents.dispatchEvent(new Event("lost"));
  return true;
}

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
