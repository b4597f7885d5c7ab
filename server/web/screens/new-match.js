// Setting up a match, on one device or by a link.

import { createMatch, listVariants } from "../api/calls.js";
import { boardWords, plural, variantTitle } from "../rules/words.js";
import { currentPlayer } from "../stored/player.js";
import { claimSeat } from "../stored/seats.js";
import { lastSetup, rulesOf } from "../stored/setup.js";
import { field, form, nameInput, select, submitButton } from "../ui/controls.js";
import { el, fill, go, repeat } from "../ui/dom.js";

const PLACES = [
  ["here", "One device"],
  ["link", "By a link"],
];
const SEATS = [2, 3, 4].map((seats) => [seats, plural(seats, "player")]);
const SCORINGS = [
  ["rounds_won", "Rounds won"],
  ["points", "Points"],
];
/** The value is how often each player sets a code, so that the rounds always divide evenly. */
const LENGTHS = [0, 1, 2, 3, 5];

function lengthOptions(seats, chosen) {
  const label = (each) => (each ? plural(each * seats, "round") : "No limit");
  return LENGTHS.map((value) => el("option", { value, selected: value === chosen }, label(value)));
}

function introduction(setup, variants) {
  const rules = rulesOf(setup, variants);
  const change = el("a", { href: "#/" }, "Change");
  return [
    el("h1", "Play with friends"),
    el(
      "p.muted",
      "You take turns to hide a code, and the others break it together, a guess each. ",
      "The setter earns a point for every guess, and one more if the code holds.",
    ),
    el("p", el("b", variantTitle(setup.variant)), ` · ${boardWords(rules)} `, change),
  ];
}

async function seatFrom(input, match) {
  try {
    await claimSeat(match.id, input.value.trim());
  } catch (error) {
    // The notice cannot say which of the names it means.
    if (error.problem?.errors?.name) input.focus();
    throw error;
  }
}

export async function newMatchScreen() {
  const variants = await listVariants();
  const setup = lastSetup(variants);
  const [place, seats, scoring, length] = [PLACES, SEATS, SCORINGS, []].map((choices) =>
    select(choices),
  );
  const names = repeat(4, (index) => nameInput({ placeholder: `Player ${index + 1}` }));
  const nameFields = el("div.fields");
  const namesHere = () => names.slice(0, place.value === "here" ? Number(seats.value) : 1);
  names[0].value = currentPlayer()?.name ?? "";

  function render() {
    const label = (index) => (place.value === "here" ? `Player ${index + 1}` : "Your name");
    fill(
      nameFields,
      namesHere().map((input, index) => field(label(index), input)),
    );
    fill(length, lengthOptions(Number(seats.value), Number(length.value)));
  }

  async function start() {
    const count = Number(seats.value);
    const rounds = count * Number(length.value) || null;
    const match = await createMatch({ ...setup, seats: count, rounds, scoring: scoring.value });
    for (const input of namesHere()) await seatFrom(input, match);
    go(`#/match/${match.id}`);
  }

  for (const control of [place, seats]) control.addEventListener("change", render);
  render();
  return form(
    "form.panel.narrow",
    start,
    introduction(setup, variants),
    el(
      "div.fields",
      field("Where", place),
      field("Seats", seats),
      field("Length", length),
      field("Winner by", scoring),
    ),
    nameFields,
    submitButton("Start the match"),
  );
}
