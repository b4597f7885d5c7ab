// The seats whose own tokens this browser holds: all of a match on one device.
// Release 1.0.0 also held one for a match by link.

import { isToken, shelf } from "./storage.js";

/** A claim's `seat` is null until the server has answered it. */
const matches = shelf(
  "seats",
  ({ claims }) => Array.isArray(claims) && claims.every((claim) => isToken(claim?.token)),
);

const claimsIn = (id) => matches.find(id)?.claims ?? [];
export const unansweredIn = (id) => claimsIn(id).find((claim) => !claim.seat);

export function replaceClaim(id, token, ...claims) {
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

const matchOf = (token) =>
  matches.all().find(({ claims }) => claims.some((c) => c.token === token));

export const isSeatToken = (token) => Boolean(matchOf(token));

export function forgetSeat(token) {
  replaceClaim(matchOf(token).id, token);
  seatEvents.dispatchEvent(new Event("lost"));
}
