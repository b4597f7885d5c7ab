// Rules, pegs and scores in words.

const capitalized = (words) => words[0].toUpperCase() + words.slice(1);
const isLetters = (rules) => rules.palette === "letters";

export const numberWords = (number) => number.toLocaleString("en").replace("-", "−");

export function plural(count, one, many = `${one}s`) {
  return `${numberWords(count)} ${count === 1 ? one : many}`;
}

export const times = (count) => ["once", "twice"][count - 1] ?? `${count} times`;
export const guessCount = (count) => plural(count, "guess", "guesses");
export const pegWord = (rules) =>
  ({ digits: "digit", numbers: "digit", letters: "letter" })[rules.palette] ?? "colour";

/** The API's names end in "-strict" for what the page calls hard mode everywhere. */
export function variantTitle(name) {
  const words = name.replace(/(\d)-(\d)/, "$1–$2").replace(/-strict$/, " (hard mode)");
  return capitalized(words.replaceAll("-", " "));
}

export function pegName(peg, { palette }) {
  return palette.find((look) => look.value === peg)?.name ?? "blank";
}

/** What is written on a peg, which is also what to type. */
export const pegMark = (peg, setup) => (isLetters(setup.rules) ? pegName(peg, setup) : String(peg));

/** For a button: the peg's name, and its mark if that is another. */
export function pegLabel(peg, setup) {
  const [name, mark] = [pegName(peg, setup), pegMark(peg, setup)];
  return peg === null || name === mark ? name : `${name} ${mark}`;
}

export function codeWords(code, setup) {
  return code.map((peg) => pegName(peg, setup)).join(", ");
}

/** A row's two counts, in the words that the API gives for this game. */
export function scoreWords({ black, white }, { score_names: names }) {
  return [
    plural(black, names.black, names.black_plural),
    plural(white, names.white, names.white_plural),
  ];
}

export function keyMeanings({ rules, score_names: names }) {
  const right = `a right ${pegWord(rules)}`;
  return {
    black: `${capitalized(names.black)}: ${right} in the right place.`,
    white: `${capitalized(names.white)}: ${right} elsewhere.`,
  };
}

export function boardWords(rules) {
  const counts = [
    [rules.pegs, "peg"],
    [rules.colors, pegWord(rules)],
    [rules.max_guesses, "row"],
  ];
  return counts.map(([count, word]) => plural(count, word)).join(" · ");
}

export function ruleSentences(rules) {
  const word = pegWord(rules);
  return [
    rules.max_copies
      ? `The code uses a ${word} ${times(rules.max_copies)} at most.`
      : `The code may repeat a ${word}.`,
    rules.distinct_guesses && `A guess may not repeat a ${word}.`,
    rules.leading_zero === false && "Neither the code nor a guess starts with 0.",
    rules.consistent_guesses && "Hard mode: each guess must fit every row so far.",
    rules.blanks === "partial" && "A guess may leave slots blank, except on the last row.",
    rules.blanks === "color" && `Blank is one more ${word}, in the code and in guesses.`,
  ].filter(Boolean);
}

/** How a game, or a challenge's entry, stands after so many guesses. */
export function progressWords(status, guesses) {
  if (status === "won") return `Won in ${guessCount(guesses)}`;
  if (status === "playing") return guesses ? `${guessCount(guesses)} so far` : "No guess yet";
  return { lost: "Out of rows", resigned: "Given up" }[status] ?? "Over";
}

/** The label of a button that reopens a game that the player has already started. */
export const returnWords = ({ status }) => (status === "playing" ? "Carry on" : "See your game");
