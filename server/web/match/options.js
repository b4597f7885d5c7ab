// The fields of the form for a new match, and the API options that they stand for.

import { plural } from "../rules/words.js";
import { keepFilled } from "../stored/forms.js";
import { field, select } from "../ui/controls.js";
import { el } from "../ui/dom.js";

const FORMATS = [
  ["rounds", "Rounds"],
  ["duel", "Duel"],
];
const PLACES = [
  ["here", "One device"],
  ["link", "By a link"],
  ["computer", "Against the computer"],
];
const SEATS = [2, 3, 4].map((seats) => [seats, plural(seats, "player")]);
const LEVELS = [
  ["easy", "Easy"],
  ["normal", "Normal"],
  ["best", "Best"],
];
/** How often each player sets a code, so that the rounds always divide evenly. */
const LENGTHS = [
  ...[1, 2, 3, 5].map((each) => [each, `${plural(each, "code")} each`]),
  [0, "No limit"],
];
const SCORINGS = [
  ["points", "Points"],
  ["rounds_won", "Rounds won"],
];
const CLOCKS = [
  [30, "30 seconds"],
  [120, "2 minutes"],
  [600, "10 minutes"],
  [86400, "A day"],
  [0, "No clock"],
];
const HINTS = [
  ["off", "Not allowed"],
  ["on", "Allowed"],
];

/** Each field's label, its choices, its default, and the places that it is for, if not all. */
const FIELDS = {
  format: ["Format", FORMATS, "rounds"],
  place: ["Where", PLACES, "here"],
  seats: ["Seats", SEATS, 2, ["here", "link"]],
  level: ["Level", LEVELS, "normal", ["computer"]],
  length: ["Length", LENGTHS, 1],
  scoring: ["Winner by", SCORINGS, "points"],
  clock: ["Time for a turn", CLOCKS, 120, ["link"]],
  hints: ["Hints", HINTS, "off", ["link"]],
};

const NOT_IN_A_DUEL = ["seats", "length", "scoring"];

/**
 * The form starts with the player's last choices, except where the link that opened it says more.
 * `format` names the format, and `friends` rules out playing against the computer.
 */
export function matchOptions({ format, friends }) {
  const fields = Object.entries(FIELDS).map(([name, [label, choices, chosen, places]]) => {
    const control = select(choices, chosen);
    return { name, control, places, node: field(label, control) };
  });
  const controls = Object.fromEntries(fields.map(({ name, control }) => [name, control]));
  keepFilled("new-match", controls);
  if (FORMATS.some(([value]) => value === format)) controls.format.value = format;
  if (friends && controls.place.value === "computer") controls.place.value = "here";
  const isDuel = () => controls.format.value === "duel";

  function showThoseThatApply() {
    for (const { name, node, places } of fields) {
      const isElsewhere = places?.includes(controls.place.value) === false;
      node.hidden = isElsewhere || (isDuel() && NOT_IN_A_DUEL.includes(name));
    }
  }

  /** The place, and the options as the API takes them. */
  function read() {
    const { place, level, length, scoring, clock, hints } = controls;
    const seats = place.value === "computer" ? 2 : Number(controls.seats.value);
    const ofPlace = {
      here: { one_device: true },
      link: { turn_seconds: Number(clock.value) || null, hints: hints.value === "on" },
      computer: { computers: [level.value] },
    };
    const rounds = seats * Number(length.value) || null;
    const ofFormat = isDuel()
      ? { format: "duel", seats: 2 }
      : { seats, rounds, scoring: scoring.value };
    return { place: place.value, options: { ...ofFormat, ...ofPlace[place.value] } };
  }

  for (const each of [controls.format, controls.place]) {
    each.addEventListener("change", showThoseThatApply);
  }
  showThoseThatApply();
  const nodes = fields.map(({ node }) => node);
  return { node: el("div.fields", nodes), read };
}
