// The player's own code, shown while the others guess at it.

import { getOwnSecret } from "../api/calls.js";
import { untilAnswered } from "../api/retries.js";
import { codeStrip } from "../board/pegs.js";
import { el } from "../ui/dom.js";
import { report } from "../ui/trouble.js";

const RANDOM = "Random, so it is hidden.";

/**
 * Returns a part that shows the code of `game`, or null unless the player set that code and has the
 * screen to themselves. The player can fold it away if a neighbour is looking.
 */
export function ownCode(view, game, setter, signal) {
  const token = view.isYou(setter) && !view.match.one_device && view.tokenFor(setter);
  if (!token || game.secret) return null;
  const node = el("details.own-code", { open: true }, el("summary", "Your code"));
  const shown = (secret) => (secret ? codeStrip(secret, game) : el("p.muted", RANDOM));
  untilAnswered(() => getOwnSecret(view.id, token), { signal })
    .then(({ game_id: id, secret }) => id === game.id && node.append(shown(secret)))
    .catch((error) => error.code === "seat_forfeited" || report(error));
  return node;
}
