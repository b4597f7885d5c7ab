// A challenge's table.

import { liveTable } from "../competition/table.js";
import { clockWords } from "../rules/time.js";
import { progressWords } from "../rules/words.js";
import { el } from "../ui/dom.js";

function result({ status, guesses_used: guesses, seconds }) {
  const time = status === "won" && [" ", el("small", `Time ${clockWords(seconds)}`)];
  return [progressWords(status, guesses), time];
}

const layoutFor = () => ({ heading: "Result", rank: (entry) => entry.rank, result });

/** Tells the player why their own try has no rank, or will get none, if the close is the reason. */
export function lateWords({ open, you }) {
  if (open || !you || you.rank) return null;
  const words = { playing: " A win now gets no rank.", won: " You won after that, so have no rank." };
  return words[you.status];
}

/** The table stays live after the close for a player who is still finishing their game. */
export function challengeTable(challenge, onChange, signal) {
  const goesOn = ({ open, you }) => open || you?.status === "playing";
  return liveTable("challenge", challenge, { layoutFor, goesOn, onChange }, signal);
}
