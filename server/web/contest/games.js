// The list of the player's own games in a contest.

import { getTrialGames } from "../api/contests.js";
import { progressWords } from "../rules/words.js";
import { playerToken } from "../stored/player.js";
import { el, fill } from "../ui/dom.js";
import { loaded } from "../ui/loaded.js";

function gameLine({ game_id: id, status, guesses_used: guesses }, index) {
  const link = el("a", { href: `#/game/${id}` }, `Game ${index + 1}`);
  return el("li", link, " ", el("span.muted", progressWords(status, guesses)));
}

/** Returns a folded list, which reads the games from the server each time that it is opened. */
export function ownGames({ your_trial_id: trialId }) {
  if (!trialId) return null;
  const list = el("div");
  const lines = async () => el("ol.things", (await getTrialGames(trialId, playerToken())).map(gameLine));
  const ontoggle = ({ target }) => fill(list, target.open && loaded(lines));
  return el("details.own-games", { ontoggle }, el("summary", "Your games"), list);
}
