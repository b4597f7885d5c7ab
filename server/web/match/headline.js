// Where a match stands, in a sentence.

import { listed, plural } from "../rules/words.js";

function outcome({ match: { winners }, nameOf }) {
  if (winners.length === 0) return "The match ended before any round was scored.";
  const names = listed(winners.map(nameOf));
  return winners.length === 1 ? `${names} wins the match!` : `${names} share the win!`;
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
  const whose = held.includes(match.turn) && !onOneDevice ? "your" : `${nameOf(match.turn)}’s`;
  const task = match.status === "setting" ? "set the code" : "guess";
  return `${roundWords(match)}: ${whose} turn to ${task}.`;
}
