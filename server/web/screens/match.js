// A match, kept up to date for as long as it is on screen.

import { watch } from "../api/watch.js";
import { MatchView } from "../match/view.js";
import { boardWords, variantTitle } from "../rules/words.js";
import { playerToken } from "../stored/player.js";
import { seatEvents } from "../stored/seats.js";
import { onTrouble } from "../ui/connection.js";
import { el } from "../ui/dom.js";
import { report } from "../ui/trouble.js";

export async function matchScreen({ id, signal }) {
  const view = new MatchView(id, signal);
  await view.reload();
  const goesOn = ({ status }) => status !== "finished";
  const onChange = (match) => view.accept(match);
  const options = { goesOn, token: playerToken, onChange, onTrouble, signal };
  watch(`/matches/${id}`, view.match, options).catch(report);
  seatEvents.addEventListener("lost", () => view.render(), { signal });
  const { variant, rules, hints } = view.match;
  const title = el(
    "div.title",
    el("h1", `${variantTitle(variant)} match`),
    el("p.muted", boardWords(rules), !hints && " · no hints"),
  );
  return el("div.stack.play", title, view.scores, view.headline.node, view.content, view.actions);
}
