// localStorage, which may be forbidden, full, or hold anything at all.

/** Servers that share an origin, each under its own path, keep their notes apart. */
const PREFIX = `codebreaker${new URL("../..", import.meta.url).pathname.slice(0, -1)}.`;
const SHELF_SIZE = 50;
/** What could not be stored lasts until the page is closed. */
const unsaved = new Map();

export const isText = (value) => typeof value === "string";
/** Anything else could not even be sent in a header. */
export const isToken = (value) => isText(value) && /^[\w-]+$/.test(value);

/** Null unless a value is there and `isValid`. */
export function recall(key, isValid) {
  try {
    const value = JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key));
    return isValid(value) ? value : null;
  } catch {
    return null;
  }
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

/** Calls `run` with the old value when another tab changes one. */
export function onChangeElsewhere(key, run) {
  addEventListener(
    "storage",
    (event) => event.key === PREFIX + key && run(JSON.parse(event.oldValue)),
  );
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
