// A challenge's table, kept live.

import { clockWords } from "../rules/time.js";
import { progressWords } from "../rules/words.js";
import { el } from "../ui/dom.js";
import { entrantsTable } from "../ui/figures.js";
import { follow } from "../ui/live.js";

function resultWords({ status, guesses_used: guesses, seconds }) {
  return progressWords(status, guesses) + (status === "won" ? `, ${clockWords(seconds)}` : "");
}

const COLUMNS = { Result: (entry) => el("span.result", resultWords(entry)) };

export const challengeTable = (challenge) => entrantsTable(challenge, COLUMNS);

/** Why the player's own try has no rank, or will have none, if the close is the reason. */
export function lateWords({ open, you }) {
  if (open || !you || you.rank) return null;
  const words = { playing: " A win now gets no rank.", won: " You won after that, so have no rank." };
  return words[you.status];
}

/** Calls `render` now, and at each change for as long as a rank can be won. */
export function followChallenge(challenge, render, signal) {
  render(challenge);
  const goesOn = ({ open, you }) => open || you?.status === "playing";
  follow(`/challenges/${challenge.id}`, challenge, { goesOn, onChange: render }, signal);
}
