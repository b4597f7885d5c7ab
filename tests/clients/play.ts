// Wins a game through the generated types, which must be beside this file as `api.d.ts`.

import createClient from "openapi-fetch";
import type { components, paths } from "./api.js";

declare const process: { argv: string[] };

type Schemas = components["schemas"];

// The types must be tight enough to refuse these, or the compiler complains of the comments.
// @ts-expect-error: there is no such variant.
export const unknownVariant: Schemas["NewGame"] = { variant: "chess" };
// @ts-expect-error: a guess is text, a number or a list.
export const nonsense: Schemas["NewGuess"] = { guess: { nonsense: true } };
// @ts-expect-error: the secret is null while the game is in play.
export const firstPeg = (game: Schemas["Game"]) => game.secret[0];

const api = createClient<paths>({ baseUrl: process.argv[2] });

function dataOf<T>({ data, error }: { data?: T; error?: Schemas["Problem"] }): T {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

const game = dataOf(await api.POST("/v1/games", { body: { variant: "easy", seed: "typescript" } }));
const params = { path: { game_id: game.id } };
const send = (guess: Schemas["NewGuess"]["guess"]) =>
  api.POST("/v1/games/{game_id}/guesses", { params, body: { guess } });

const refusal = (await send([null, null, null, null])).error;
if (refusal?.code !== "empty_guess") throw new Error("An empty row was not refused.");

let status = game.status;
while (status === "playing") {
  const hint = dataOf(await api.POST("/v1/games/{game_id}/hint", { params, body: { limit: 1 } }));
  status = dataOf(await send(hint.candidates[0])).status;
}
console.log(game.id);
