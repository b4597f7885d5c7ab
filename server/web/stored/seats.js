// The seats whose own tokens this browser holds: all of a match on one device.
// Release 1.0.0 also held one for a match by link.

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

/** The matches with a seat here that have not been seen to end. */
export function heldMatchIds() {
  return matches.all().flatMap(({ id, claims, over }) => (claims.length && !over ? id : []));
}

export function markOver(id) {
  const match = matches.find(id);
  if (match && !match.over) matches.put({ ...match, over: true });
}

export const forgetMatch = (id) => matches.remove(id);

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
