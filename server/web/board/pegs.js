// Code pegs and key pegs. A peg shows its number and shape, so colour is never the only sign.

import { codeWords, pegMark, scoreWords } from "../rules/words.js";
import { el, repeat, svg } from "../ui/dom.js";
import { outlineOf } from "./shapes.js";

/** Black on a light shade and white on a dark one, by its luminance. */
function inkOn(hex) {
  const [red, green, blue] = hex.match(/\w\w/g).map((pair) => (parseInt(pair, 16) / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.2 ? "#000" : "#fff";
}

const DRAWING = { viewBox: "0 0 100 100", "aria-hidden": "true" };

function blankPeg() {
  return svg("svg.peg.blank", DRAWING, svg("path", { d: `${outlineOf("circle").path}M36 50h28` }));
}

/** `setup` is anything with `rules` and a `palette`: a variant, a game or a match. */
export function peg(value, setup) {
  const look = setup.palette.find((each) => each.value === value);
  if (!look) return blankPeg();
  const { path, x, y } = outlineOf(look.shape);
  const mark = pegMark(value, setup);
  const shades = {
    "--hex": look.hex,
    "--hex-ink": inkOn(look.hex),
    "--safe": look.safe_hex,
    "--safe-ink": inkOn(look.safe_hex),
  };
  return svg(
    look.shape ? "svg.peg" : "svg.peg.digit",
    { ...DRAWING, ...shades, "data-shape": look.shape },
    svg("path.body", { d: path }),
    svg("path.gloss", { d: path }),
    svg(mark.length > 1 ? "text.long" : "text", { x, y, dy: "0.36em" }, mark),
  );
}

/** A code to look at. */
export function codeStrip(code, setup) {
  const attributes = { role: "img", "aria-label": codeWords(code, setup), "--count": code.length };
  return el(
    "span.strip",
    attributes,
    code.map((value) => peg(value, setup)),
  );
}

/** Blacks come first, so that a key's place says nothing of which peg earned it. */
export function keyPegs({ black, white }, rules) {
  const kindAt = (index) => (index < black ? "black" : index < black + white ? "white" : "none");
  const attributes = { "aria-hidden": "true", "--columns": Math.ceil(rules.pegs / 2) };
  return el(
    "span.keys",
    attributes,
    repeat(rules.pegs, (index) => el(`span.key.${kindAt(index)}`)),
  );
}

export function score(row, game) {
  const [blacks, whites] = scoreWords(row, game);
  const counts = el("span.counts", el("span", blacks), " ", el("span", whites));
  return el("span.score", keyPegs(row, game.rules), counts);
}
