// Making a match, and taking its first seats.

import { createMatch, sitAsPlayer } from "../api/calls.js";
import { forgetMatch } from "../stored/seats.js";
import { go } from "../ui/dom.js";
import { claimSeat } from "./claims.js";

/** One code each, and the one that holds out longer wins. */
export const AGAINST_THE_COMPUTER = { computers: ["normal"], rounds: 2, scoring: "points" };

/** The player takes the first seat as themselves, so it follows them to any device. */
export async function startOwnMatch(options, token, signal) {
  const { id } = await createMatch(options);
  await sitAsPlayer(id, token);
  go(`#/match/${id}`, signal);
}

/** This browser takes a seat for each of the `inputs`, which hold the names. */
export async function startSharedMatch(options, inputs, signal) {
  const { id } = await createMatch(options);
  for (const input of inputs) {
    try {
      await claimSeat(id, input.value.trim());
    } catch (error) {
      forgetMatch(id);
      // The notice cannot say which of the names it means.
      if (error.problem?.errors?.name) input.focus();
      throw error;
    }
  }
  go(`#/match/${id}`, signal);
}
