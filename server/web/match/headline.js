// Where a match stands, in a sentence.

import { plural } from "../rules/words.js";
import { el } from "../ui/dom.js";

/** Isolated, so that a name in a right-to-left script does not reorder the words around it. */
const named = (name) => el("bdi", name);

function listed(names) {
  const parts = new Intl.ListFormat("en-GB").formatToParts(names);
  return parts.map(({ type, value }) => (type === "element" ? named(value) : value));
}

function outcome({ match: { winners }, nameOf }) {
  if (winners.length === 0) return "The match ended before any round was scored.";
  const verb = winners.length === 1 ? " wins the match!" : " share the win!";
  return [listed(winners.map(nameOf)), verb];
}

function roundWords({ game_ids, rounds, status }) {
  const number = game_ids.length + (status === "setting" ? 1 : 0);
  return rounds ? `Round ${number} of ${rounds}` : `Round ${number}`;
}

export function headline(view) {
  const { match, held, onOneDevice, nameOf } = view;
  if (match.status === "finished") return outcome(view);
  if (match.status === "waiting") {
    return `Waiting for ${plural(match.seats - match.players.length, "more player")}.`;
  }
  const isOwn = held.includes(match.turn) && !onOneDevice;
  const whose = isOwn ? "your" : [named(nameOf(match.turn)), "’s"];
  const task = match.status === "setting" ? "set the code" : "guess";
  return [`${roundWords(match)}: `, whose, ` turn to ${task}.`];
}
