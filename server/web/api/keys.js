// The idempotency keys of this tab's unanswered requests. They outlast a reload.

const STORED_AS = "codebreaker.unanswered";

/** It is also fit to be a token of the page's own making. */
export function randomText() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function load() {
  try {
    return JSON.parse(sessionStorage.getItem(STORED_AS)).filter((each) => each.key);
  } catch {
    return [];
  }
}

let unanswered = load();

function keep(requests) {
  unanswered = requests;
  try {
    // A chosen code is stored nowhere.
    const stored = requests.filter(({ body }) => !body?.secret);
    if (stored.length > 0) sessionStorage.setItem(STORED_AS, JSON.stringify(stored));
    else sessionStorage.removeItem(STORED_AS);
  } catch {
    // The keys then last until the page is closed.
  }
}

/** The key under which this request last went unanswered, or else a new one. */
export function keyFor(url, body) {
  const isSame = (each) => each.url === url && JSON.stringify(each.body) === JSON.stringify(body);
  if (!unanswered.some(isSame)) keep([...unanswered, { url, body, key: randomText() }]);
  return unanswered.find(isSame).key;
}

export const dropKey = (key) => keep(unanswered.filter((each) => each.key !== key));

/** Once a request is carried out, the player has moved on: to repeat an older one is to ask anew. */
export function dropKeysUpTo(key) {
  keep(unanswered.slice(unanswered.findIndex((each) => each.key === key) + 1));
}
