// After a match: asking for another with the same players, or taking up the offer.

import { askForRematch, getMatch } from "../api/calls.js";
import { playerToken } from "../stored/player.js";
import { heldSeats, isSeatToken, replaceClaim } from "../stored/seats.js";
import { button } from "../ui/controls.js";
import { el, go, named } from "../ui/dom.js";
import { showNotice } from "../ui/messages.js";

const GONE = "There can be no rematch: a player has gone.";

const hasRematch = ({ match, held }) =>
  match.status === "finished" && held.length > 0 && match.players.length === match.seats;

/** Whether somebody on another device may yet offer a rematch, or withdraw an offer. */
export function mayBeOffered(view) {
  const { match, held } = view;
  const hasOthers = held.length + match.computers.length < match.seats;
  const isAccepted = match.rematch_id && !match.rematch_open;
  return hasRematch(view) && !isAccepted && hasOthers;
}

/** Reads a match's rematch. Returns null if nobody has offered one, or it has been deleted. */
export async function rematchOf({ rematch_id: id }) {
  try {
    return id && (await getMatch(id, playerToken()));
  } catch (error) {
    if (["not_found", "unauthorized"].includes(error.code)) return null;
    throw error;
  }
}

async function sitAgain(view) {
  let id = null;
  view.wantsRematch = true;
  try {
    for (const old of view.held.map((seat) => view.keyOf(seat))) {
      const { match_id, seat, name, token } = await askForRematch(view.id, old);
      id = match_id;
      if (isSeatToken(old)) replaceClaim(id, token, { seat, name, token });
    }
  } catch (error) {
    if (error.code !== "match_over") throw error;
    await view.reload();
    showNotice(GONE);
    return;
  }
  go(`#/match/${id}`, view.signal);
}

export function rematchOffer(view) {
  if (!hasRematch(view)) return null;
  const { rematch, match } = view;
  const ask = (label) => button(label, () => sitAgain(view), { picture: "restart" });
  const unrated = match.paired && el("p", "A rematch is not rated.");
  if (!rematch) return [ask("Rematch"), unrated];
  if (rematch.your_seat || heldSeats(rematch.id).length > 0) return ask("Go to the rematch");
  const asker = rematch.players.find((player) => !player.computer);
  return [el("p", named(asker?.name), " wants a rematch."), ask("Accept the rematch"), unrated];
}
