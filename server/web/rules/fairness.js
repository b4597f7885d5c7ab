// Checking, without trusting the server, that an ended game was fair.

async function sha256(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function committedText({ salt, secret }) {
  return `${salt}:${secret.map((peg) => peg ?? "_").join(",")}`;
}

function isScoredRightly({ guess, black, white }, secret) {
  const copies = (code, peg) => code.filter((each) => each === peg).length;
  const shared = [...new Set(secret)]
    .map((peg) => Math.min(copies(secret, peg), copies(guess, peg)))
    .reduce((sum, count) => sum + count);
  const placed = secret.filter((peg, place) => peg === guess[place]).length;
  return black === placed && white === shared - placed;
}

/** `commitment` should be the one seen first: a cheat could send a new one with the secret. */
export async function checkFairness(game, commitment) {
  if (!game.guesses.every((row) => isScoredRightly(row, game.secret))) return "misscored";
  // Browsers offer it only on https and on localhost.
  if (!crypto.subtle) return "unchecked";
  return (await sha256(committedText(game))) === commitment ? "fair" : "changed";
}
