// localStorage, which may be forbidden, full, or hold anything at all.

/** Servers that share an origin, each under its own path, keep their notes apart. */
const PREFIX = `codebreaker${new URL("../../..", import.meta.url).pathname.slice(0, -1)}.`;
const SHELF_SIZE = 50;
/** What could not be stored lasts until the page is closed. */
const unsaved = new Map();

export const isText = (value) => typeof value === "string";
/** Anything else could not even be sent in a header. */
export const isToken = (value) => isText(value) && /^[\w-]+$/.test(value);

function validOrNull(readText, isValid) {
  try {
    const value = JSON.parse(readText());
    return isValid(value) ? value : null;
  } catch {
    return null;
  }
}

/** Null unless a value is there and `isValid`. */
export function recall(key, isValid) {
  return validOrNull(() => unsaved.get(key) ?? localStorage.getItem(PREFIX + key), isValid);
}

export function remember(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** Calls `run` with the old value when another tab changes one that `isValid`. */
export function onChangeElsewhere(key, isValid, run) {
  addEventListener("storage", (event) => {
    const before = event.key === PREFIX + key && validOrNull(() => event.oldValue, isValid);
    if (before) run(before);
  });
}

/** Notes by id, of which only the newest are kept. */
export function shelf(key, isValid) {
  const all = () => (recall(key, Array.isArray) ?? []).filter((note) => note && isValid(note));
  const others = (id) => all().filter((note) => note.id !== id);
  return {
    all,
    find: (id) => all().find((note) => note.id === id),
    put: (note) => remember(key, [note, ...others(note.id)].slice(0, SHELF_SIZE)),
    remove: (id) => remember(key, others(id)),
  };
}
