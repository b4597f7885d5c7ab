// Dates and lengths of time. A date is "YYYY-MM-DD", as in the API.

import { plural } from "./words.js";

export const FIRST_DAILY = "2020-01-01";

const twoDigits = (number) => String(number).padStart(2, "0");

/** The player's own date, so many days ago. */
export function localDate(daysAgo = 0) {
  const day = new Date();
  day.setDate(day.getDate() - daysAgo);
  return `${day.getFullYear()}-${twoDigits(day.getMonth() + 1)}-${twoDigits(day.getDate())}`;
}

export const secondsToMidnight = () => (new Date().setHours(24, 0, 0, 0) - Date.now()) / 1000;

export const dateWords = (date) => dayWords(`${date}T12:00`);

/** The local day of one of the API's times. */
export const dayWords = (time) =>
  new Date(time).toLocaleDateString("en-GB", { dateStyle: "medium" });

export function timeWords(time) {
  return new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

/** Of a challenge or a contest. */
export function closingWords({ open, closed, opens_at: opening, closes_at: time }) {
  if (!open && !closed) return `It opens on ${timeWords(opening)}.`;
  return `It ${open ? "closes" : "closed"} on ${timeWords(time)}.`;
}

/** As a clock shows it: "1:05" or "3:00:00". Two days or more are given in days. */
export function clockWords(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  if (hours >= 48) return plural(Math.floor(hours / 24), "day");
  const start = hours ? `${hours}:${twoDigits(minutes)}` : minutes;
  return `${start}:${twoDigits(whole % 60)}`;
}
