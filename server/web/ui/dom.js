// Building elements. A string always becomes text and never markup, so any name is safe to show.

const SVG = "http://www.w3.org/2000/svg";

function setAttribute(node, name, value) {
  if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
  // The page's policy forbids the style attribute, but not setting a property.
  else if (name.startsWith("--")) node.style.setProperty(name, value);
  else node.setAttribute(name, value === true ? "" : value);
}

const isGiven = (value) => value !== undefined && value !== null && value !== false;

/** Replaces what is in `node`. Lists are flattened, and null and false are left out. */
export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(isGiven));
  return node;
}

/**
 * Puts `child` in `node`, unless that has the same words already. Putting them back would have a
 * screen reader repeat them, and would take the focus from a control.
 */
export function fillIfChanged(node, child) {
  if (node.textContent !== child.textContent) fill(node, child);
}

function build(create, selector, parts) {
  const [tag, ...classes] = selector.split(".");
  const node = create(tag);
  const attributes = parts[0]?.constructor === Object ? parts.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (isGiven(value)) setAttribute(node, name, value);
  }
  if (classes.length) node.classList.add(...classes);
  return fill(node, parts);
}

/** As in `el("a.button", { href }, "Play")`. The attributes may be left out. */
export function el(selector, ...parts) {
  return build((tag) => document.createElement(tag), selector, parts);
}

export function svg(selector, ...parts) {
  return build((tag) => document.createElementNS(SVG, tag), selector, parts);
}

export const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Words can have the focus too, so that Tab goes on from them. */
export function focusOn(target) {
  if (target.matches("h1, h2, p")) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/** Puts the focus where play goes on, or else on the first heading. */
export function focusFirst(node) {
  const target = node.querySelector("[data-first]") ?? node.querySelector("h1, h2");
  if (!target) return;
  focusOn(target);
  target.scrollIntoView({ block: "nearest" });
}

/** Opens another screen, unless the player has left the one that `signal` belongs to. */
export function go(address, signal) {
  if (!signal.aborted) location.hash = address;
}

/** A name, isolated so that a right-to-left script does not reorder the words around it. */
export const named = (name) => el("bdi", name ?? "A former player");

export const chip = (...children) => el("span.chip", children);

/** Puts a screen's choices in its address, so that a reload or a link keeps them. */
export function keepInAddress(query) {
  history.replaceState(null, "", `${location.hash.split("?")[0]}?${new URLSearchParams(query)}`);
}
