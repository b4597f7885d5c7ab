// The panel in which a maker opens, extends, reschedules and closes a contest.

import { serverNow } from "../api/http.js";
import { changeContest } from "../api/makers.js";
import { timeWords } from "../rules/time.js";
import { playerToken } from "../stored/player.js";
import { confirmed } from "../ui/confirm.js";
import { button, field, form, submitButton } from "../ui/controls.js";
import { el, fillIfChanged, focusOn } from "../ui/dom.js";
import { closeButton } from "./closing.js";
import { sendExplained } from "./refusals.js";
import {
  MINUTE_MS,
  forServer,
  inputValue,
  refusePastOpening,
  showField,
  timeIn,
  timeInput,
  zoneWords,
} from "./times.js";

const EXTRA_MINUTES = [5, 15];

function statusWords({ open, closed, opens_at: opening, closes_at: closing }) {
  const [opens, closes] = [opening, closing].map((time) => el("b", timeWords(time)));
  if (closed) return el("p", "It closed on ", closes, ". The results are final.");
  if (open) return el("p", "It is open until ", closes, ".");
  return el("p", "It opens on ", opens, ", and closes on ", closes, ".");
}

function timesForm(current, change) {
  const [opening, closing] = [timeInput(), timeInput()];
  const inputs = { opens_at: opening, closes_at: closing };
  const summary = el("summary", "Change the times");
  opening.addEventListener("input", () => refusePastOpening(opening));

  function refill() {
    for (const [name, input] of Object.entries(inputs)) input.value = inputValue(current()[name]);
    opening.setCustomValidity("");
  }

  async function save() {
    // An input shows no seconds, so sending a time that was not edited would still move it.
    const isEdited = ([name, it]) => !it.disabled && it.value !== inputValue(current()[name]);
    const edited = Object.entries(inputs).filter(isEdited);
    await change(Object.fromEntries(edited.map(([name, it]) => [name, forServer(timeIn(it))])));
    node.open = false;
    summary.focus();
  }

  const fields = [field("Opening time", opening), field("Closing time", closing)];
  const parts = [el("div.fields.times", fields), el("p.muted", zoneWords())];
  const saving = form("form.stack", save, parts, submitButton("Save the times"));
  const node = el("details.more", summary, saving);
  let shownTimes = null;

  function render(contest) {
    showField(opening, !contest.open);
    const times = contest.opens_at + contest.closes_at;
    if (times !== shownTimes) refill();
    shownTimes = times;
  }

  return { node, render };
}

/** `refresh()` reads the contest again, and has every panel rendered with it. */
export function schedulePanel(id, refresh) {
  let contest = null;

  async function change(times) {
    await sendExplained(times, (body) => changeContest(id, body, playerToken()));
    await refresh();
  }

  async function openNow() {
    const closes = timeWords(contest.closes_at);
    const consequence = `Players can enter at once. The contest still closes on ${closes}.`;
    if (!(await confirmed("Open the contest now?", consequence, "Open it"))) return;
    // The server takes a time that has passed to mean now. The page's clock may be a little fast.
    await change({ opens_at: forServer(serverNow() - MINUTE_MS) });
    focusOn(heading);
  }

  const extender = (minutes) =>
    button(`Add ${minutes} min`, () =>
      change({ closes_at: forServer(Date.parse(contest.closes_at) + minutes * MINUTE_MS) }),
    );
  const [heading, status] = [el("h2", "Times"), el("div", { role: "status" })];
  const [opener, times] = [button("Open now", openNow), timesForm(() => contest, change)];
  const buttons = [opener, EXTRA_MINUTES.map(extender), closeButton("contest", id, refresh)];
  const controls = el("div.stack", el("div.actions", buttons), times.node);

  function render(now) {
    contest = now;
    fillIfChanged(status, statusWords(now));
    controls.hidden = now.closed;
    opener.hidden = now.open;
    times.render(now);
  }

  return { node: el("section.panel", heading, status, controls), render };
}
