// The fields that choose when a contest opens and closes. The maker sees their own time zone, and
// the server is sent UTC.

import { serverNow } from "../api/http.js";
import { timeWords } from "../rules/time.js";
import { field, select } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";

export const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

/** The lengths that a challenge or a contest can be given, in hours. */
const LENGTHS = [
  [1, "An hour"],
  [24, "A day"],
  [168, "A week"],
  [720, "30 days"],
];
const LESSONS = [15, 30, 45].map((minutes) => [minutes / 60, `${minutes} minutes`]);
const OPENINGS = [
  ["now", "Now"],
  ["later", "At a set time"],
];

export const lengthSelect = (lengths = LENGTHS) => select(lengths, 168);
export const timeInput = () => el("input", { type: "datetime-local", required: true });
export const forServer = (time) => new Date(time).toISOString();

/** The time in a `timeInput` in milliseconds, or NaN if the input is not filled in. */
export const timeIn = (input) => Date.parse(input.value);

/** Formats a time as the value of a `timeInput`. */
export function inputValue(time) {
  const date = new Date(time);
  return forServer(date - date.getTimezoneOffset() * MINUTE_MS).slice(0, 16);
}

export function zoneWords() {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return `Times are in your time zone (${zone.replaceAll("_", " ")}).`;
}

/** Shows or hides a field. A hidden control is disabled, so that it is not validated. */
export function showField(control, isShown) {
  control.parentElement.hidden = control.disabled = !isShown;
}

/** Marks an opening time that has passed as invalid, since the contest would open at once. */
export function refusePastOpening(input) {
  const hasPassed = timeIn(input) + MINUTE_MS < serverNow();
  input.setCustomValidity(hasPassed ? "This time has passed. Choose a later one." : "");
}

const nextWhole = (unit) => Math.ceil(serverNow() / unit) * unit;

/**
 * Returns the `nodes` of a new contest's times, and `read()`, which gives the request's fields.
 * Call `render()` after setting the values of the `controls`.
 */
export function timeFields() {
  const opens = select(OPENINGS);
  const hours = lengthSelect([...LESSONS, ...LENGTHS, ["until", "Until a set time"]]);
  const [opening, closing, about] = [timeInput(), timeInput(), el("p.muted")];
  const nodes = [
    el("div.fields", field("Opens", opens), field("Open for", hours)),
    el("div.fields.times", field("Opening time", opening), field("Closing time", closing)),
    about,
  ];
  const isLater = () => opens.value === "later";
  // Counting from a whole minute lets the contest close just when the clock shows the stated time.
  const start = () => (isLater() ? timeIn(opening) : nextWhole(MINUTE_MS));
  const end = () => (hours.value === "until" ? timeIn(closing) : start() + hours.value * HOUR_MS);

  function read() {
    const length = Number(hours.value);
    const close = Number.isInteger(length) ? { hours: length } : { closes_at: forServer(end()) };
    return { ...(isLater() && { opens_at: forServer(start()) }), ...close };
  }

  function render(event) {
    if (event?.target === opens) opening.value ||= inputValue(nextWhole(HOUR_MS));
    if (event?.target === hours && start()) closing.value ||= inputValue(start() + HOUR_MS);
    showField(opening, isLater());
    showField(closing, hours.value === "until");
    nodes[1].hidden = opening.disabled && closing.disabled;
    refusePastOpening(opening);
    const from = isLater() ? `on ${timeWords(start())}` : "now";
    const plan = `It opens ${from}, and closes on ${timeWords(end())}. `;
    fill(about, start() && end() ? plan : null, zoneWords());
  }

  const controls = { opens, hours, opening, closing };
  for (const control of Object.values(controls)) control.addEventListener("input", render);
  return { nodes, controls, read, render };
}
