// Telling a player about a rematch offer after they have left the match's screen.

import { el, fill, named } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { follow } from "../ui/live.js";
import { pinBanner } from "../ui/messages.js";

/** After this long the page stops waiting. Home and Records still list a later offer. */
const LISTEN_MS = 10 * 60 * 1000;

let listening = new AbortController();

export const stopListeningForOffers = () => listening.abort();

function offerBanner({ id, players, your_seat: seat }) {
  const others = players.filter((player) => player.seat !== seat);
  const words = ["A rematch", others.length === 1 && [" with ", named(others[0].name)]];
  const dismiss = { type: "button", "aria-label": "Dismiss", onclick: stopListeningForOffers };
  return el(
    "div",
    el("p", words, " is on offer. ", el("a.unbroken", { href: `#/match/${id}` }, "See the offer")),
    el("button.bare", dismiss, icon("close")),
  );
}

/** Follows a finished match, and shows a banner on any screen while a rematch is on offer. */
export function listenForOffers(match) {
  stopListeningForOffers();
  const own = new AbortController();
  listening = own;
  const status = el("div", { role: "status" });
  pinBanner(el("aside.rematch-banner", { "aria-label": "Rematch" }, status), own.signal);
  const tooLate = AbortSignal.timeout(LISTEN_MS);
  tooLate.addEventListener("abort", () => own.abort());
  const onChange = (now) => fill(status, now.rematch_open && offerBanner(now));
  const goesOn = (now) => now.rematch_open || !now.rematch_id;
  follow(`/matches/${match.id}`, match, { goesOn, onChange }, own.signal);
}
