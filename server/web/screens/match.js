// A match, kept up to date for as long as it is on screen.

import { listenForOffers, stopListeningForOffers } from "../match/offers.js";
import { mayBeOffered } from "../match/rematch.js";
import { MatchView } from "../match/view.js";
import { matchTitle } from "../match/words.js";
import { boardWords } from "../rules/words.js";
import { seatEvents } from "../stored/seats.js";
import { el } from "../ui/dom.js";
import { follow } from "../ui/live.js";

export async function matchScreen({ id, signal }) {
  stopListeningForOffers();
  const view = new MatchView(id, signal);
  await view.reload();
  const goesOn = ({ status }) => status !== "finished" || mayBeOffered(view);
  const onChange = (match) => view.accept(match);
  follow(`/matches/${id}`, view.match, { goesOn, onChange }, signal);
  seatEvents.addEventListener("lost", () => view.render(), { signal });
  signal.addEventListener("abort", () => {
    const awaitsOffer = mayBeOffered(view) && !view.wantsRematch && !view.rematch?.your_seat;
    if (awaitsOffer) listenForOffers(view.match);
  });
  const { rules, hints } = view.match;
  const title = el(
    "div.title",
    el("h1", matchTitle(view.match)),
    el("p.muted", boardWords(rules), !hints && " · no hints"),
  );
  return el("div.stack.play", title, view.scores, view.headline.node, view.content, view.actions);
}
