// Loads a module when it is first needed. Use `loadModule` in place of `import()`.
//
// The module's files are downloaded into the browser's cache before it is imported. That gets them
// all at once, where `import()` would discover them level by level. It also lets the page try again
// after an outage, whereas a browser remembers a failed import until the page is reloaded.

import { NoReply } from "../api/http.js";

const WEB = new URL("..", import.meta.url);
/** What each module imports. The server works this out, and puts it in the HTML. */
const IMPORTS = JSON.parse(document.querySelector("#imports").textContent);
/** This includes the time that a file spends in the queue behind the others. */
const TIMEOUT_SECONDS = 20;

/** The server has been upgraded, and no longer has this version's files. */
class FileGone extends Error {}

/** Lists a module and every module that it imports, directly or not. */
function neededBy(name) {
  const found = new Set([name]);
  for (const each of found) IMPORTS[each]?.forEach((imported) => found.add(imported));
  return [...found];
}

/** The downloads that have finished or are under way, by the name of the module. */
const downloads = new Map();
for (const { href } of document.querySelectorAll("link[rel=modulepreload]")) {
  downloads.set(href.slice(WEB.href.length), Promise.resolve());
}

async function download(name) {
  const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  try {
    // The low priority lets an API call go ahead of the files that are still in the queue.
    const response = await fetch(new URL(name, WEB), { signal, priority: "low" });
    await response.arrayBuffer();
    if (!response.ok) throw response.status === 404 ? new FileGone(name) : new Error(name);
  } catch (error) {
    downloads.delete(name);
    throw error instanceof FileGone ? error : new NoReply(error);
  }
}

function downloadAllFor(name) {
  const needed = neededBy(name);
  for (const each of needed) if (!downloads.has(each)) downloads.set(each, download(each));
  return Promise.all(needed.map((each) => downloads.get(each)));
}

/** Starts to download a module that will soon be needed. `loadModule` deals with any failure. */
export function prefetchModule(name) {
  downloadAllFor(name).catch(() => {});
}

/**
 * Imports a module by its path in server/web, such as "screens/home.js". In an outage it throws
 * `NoReply`, and can be called again. If only a reload can help, it hands the page over to
 * start.js, and never returns.
 */
export async function loadModule(name) {
  try {
    await downloadAllFor(name);
    return await import(new URL(name, WEB));
  } catch (error) {
    if (error instanceof NoReply) throw error;
    if (!(error instanceof FileGone)) reportError(error);
    dispatchEvent(new Event("reloadneeded"));
    return new Promise(() => {});
  }
}
