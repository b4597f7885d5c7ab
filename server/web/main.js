// Shows the screen that the address names. A game's id is in the address, so a reload resumes it.

import { NoReply } from "./api/http.js";
import { troubleScreen } from "./screens/trouble.js";
import { onPlayerReplaced } from "./stored/player.js";
import { orders } from "./stored/tickets.js";
import { withdrawQuestion } from "./ui/confirm.js";
import { followConnection, whenBack } from "./ui/connection.js";
import { focusFirst } from "./ui/dom.js";
import { clearNotice, clearPassingNotice, clearSpoken } from "./ui/messages.js";
import { loadModule } from "./ui/modules.js";
import { installShadeSwitch } from "./ui/shades.js";
import { ignoreStrayTaps } from "./ui/taps.js";
import { handle, report } from "./ui/trouble.js";

/**
 * Each route names a module in screens/, which is loaded when it is first needed. The module
 * "new-match" must export the function `newMatchScreen`, and so on.
 */
const ROUTES = [
  [/^(?:#\/?)?$/, "home"],
  [/^#\/game\/([\w-]+)$/, "game"],
  [/^#\/daily$/, "daily"],
  [/^#\/match$/, "new-match"],
  [/^#\/match\/([\w-]+)$/, "match"],
  [/^#\/challenge$/, "new-challenge"],
  [/^#\/challenge\/([\w-]+)$/, "challenge"],
  [/^#\/opponent$/, "opponent"],
  [/^#\/contest$/, "new-contest"],
  [/^#\/contest\/([\w-]+)$/, "contest"],
  [/^#\/manage\/([\w-]+)$/, "manage-contest"],
  [/^#\/tickets\/([\w-]+)$/, "ticket-sheet"],
  [/^#\/records$/, "records"],
  [/^#\/leaderboard$/, "leaderboard"],
];

let visit = new AbortController();

/** A link that was pasted into a message may have picked up the punctuation that followed it. */
const currentPath = () => location.hash.split("?")[0].replace(/[.,;:!)\]]+$/, "");

async function loadScreen(name) {
  const module = await loadModule(`screens/${name}.js`);
  return module[`${name.replace(/-(.)/g, (_, letter) => letter.toUpperCase())}Screen`];
}

/** A screen is given a signal that is aborted when the player leaves it. */
async function build(signal, mayRetry = true) {
  const [pattern, name] = ROUTES.find(([each]) => each.test(currentPath())) ?? [];
  if (!name) return troubleScreen("There is no such page.");
  const [, id] = currentPath().match(pattern);
  const query = Object.fromEntries(new URLSearchParams(location.hash.split("?")[1]));
  try {
    const screen = await loadScreen(name);
    signal.throwIfAborted();
    return await screen({ id, query, signal, reload: () => signal.aborted || show() });
  } catch (error) {
    if (signal.aborted) return null;
    if (error.code === "unauthorized" && mayRetry) {
      // That drops the unknown token, and every screen opens without one.
      report(error);
      return build(signal, false);
    }
    clearPassingNotice();
    if (error instanceof NoReply) whenBack(show, signal);
    return troubleScreen(handle(error), error.code === "not_found" ? null : show);
  }
}

/** The old screen stays in sight until the new one is ready, but takes no more input. */
function setBusy(main, busy) {
  main.ariaBusy = String(busy);
  main.inert = busy;
}

async function show() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const main = document.querySelector("main");
  clearNotice();
  clearSpoken();
  withdrawQuestion();
  setBusy(main, true);
  const screen = await build(signal);
  if (signal.aborted) return;
  main.replaceChildren(screen);
  setBusy(main, false);
  document.title = `${main.querySelector("h1").textContent} · Codebreaker`;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === (currentPath() || "#/") ? "page" : null;
  }
  scrollTo(0, 0);
  focusFirst(main);
}

installShadeSwitch(document.querySelector("#safe-shades"));
ignoreStrayTaps();
followConnection();
onPlayerReplaced(show);
addEventListener("hashchange", show);
show();
// The player did not ask for this, so a failure is not shown. The maker's screen will try again.
if (orders.all().length > 0) {
  loadModule("maker/making.js").then((making) => making.fetchLostTickets()).catch(() => {});
}
