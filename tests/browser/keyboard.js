// The half of keyboard.py that runs in the page: where the focus has been, and how it looked.

const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex='0']";
const MOST_TABS = 200;
const start = document.activeElement;
const scope = document.querySelector(":modal") ?? document;
const isUsable = (node) =>
  node.checkVisibility({ visibilityProperty: true }) && !node.matches(":disabled");
const controls = [...scope.querySelectorAll(CONTROLS)].filter(isUsable);
const [stops, groups, reached, faults] = [[], [], new Set(), new Set()];
let [tabs, lastKey, hasLeftThePage, isRoundOver] = [0, null, false, false];

const nameOf = (node) =>
  `${node.localName} "${(node.ariaLabel ?? (node.labels?.[0] ?? node).textContent).trim()}"`;
const blame = (node, fault) => faults.add(`${nameOf(node)} ${fault}`);

/** The outlines and shadows on a control, and on the card or tile that it may be part of. */
function marksOf(node) {
  const bearers = [node, node.parentElement, node.parentElement.parentElement];
  return bearers.flatMap((bearer) => {
    const isSeen = bearer.checkVisibility({ opacityProperty: true }) && bearer.offsetWidth > 1;
    return [null, "::after"].flatMap((part) => {
      const style = getComputedStyle(bearer, part);
      const isDrawn = isSeen && style.content !== "none";
      const hasOutline = style.outlineStyle !== "none" && parseFloat(style.outlineWidth) >= 1;
      return [hasOutline && style.outline, style.boxShadow !== "none" && style.boxShadow].map(
        (mark) => isDrawn && !/rgba\(.*, 0\)|\/ 0\)/.test(mark) && mark,
      );
    });
  });
}

function hasFocusMark(node) {
  const focused = marksOf(node);
  node.blur();
  const plain = marksOf(node);
  node.focus({ preventScroll: true });
  return focused.some((mark, index) => mark && mark !== plain[index]);
}

function isInSight(node) {
  const whole = node.closest("label") ?? node;
  return [...whole.getClientRects()].some(({ x, y, width, height }) =>
    [0.1, 0.5, 0.9].some((part) =>
      whole.contains(document.elementFromPoint(x + width / 2, y + height * part)),
    ),
  );
}

function noteFocus() {
  const node = document.activeElement;
  if (reached.has(node)) return;
  reached.add(node);
  if (!isInSight(node)) blame(node, "is out of sight when it has the focus");
  if (!hasFocusMark(node)) blame(node, "has no focus mark");
}

function noteTab() {
  const node = document.activeElement;
  // Each part of a date is a stop of its own.
  const isSameDate = node.type?.startsWith("date") && node === stops.at(-1);
  if (node === document.body) {
    hasLeftThePage = true;
  } else if (!stops.includes(node)) {
    stops.push(node);
    noteFocus();
    if (node.matches("[type=radio], .slot")) groups.push(node);
  } else if (!isSameDate) {
    isRoundOver = true;
  }
  isRoundOver ||= ++tabs > MOST_TABS;
  if (isRoundOver && !(hasLeftThePage && node === stops[0])) {
    blame(node, "is in a trap that Tab does not leave");
  }
}

function noteLastKey() {
  if (lastKey === "Tab") noteTab();
  else if (lastKey) noteFocus();
  lastKey = null;
}

function onKey(event) {
  noteLastKey();
  if (event.key === "Tab" && isRoundOver) event.preventDefault();
  else lastKey = event.key;
}

const times = (key, count) => Array(count).fill(key);

/** A radio group comes round to where it began. A row of slots has two ends. */
function arrowsFrom(node) {
  if (node.type === "radio") {
    return times("ArrowDown", controls.filter(({ name }) => name === node.name).length);
  }
  const slots = [...node.parentElement.children];
  const [place, last] = [slots.indexOf(node), slots.length - 1];
  // In a full row the cursor starts beyond the last slot.
  const across = [...times("ArrowLeft", place + 1), ...times("ArrowRight", last)];
  return [...across, ...times("ArrowLeft", last - place)];
}

/** Once round by Tab, and then through each group. */
function nextKeys() {
  noteLastKey();
  if (!isRoundOver) {
    const ahead = controls.filter((node) => node.tabIndex === 0 && node.type !== "radio");
    return times("Tab", Math.max(ahead.length - tabs, 0) + 2);
  }
  const node = groups.shift();
  node?.focus();
  return node ? arrowsFrom(node) : [];
}

/** Tab skips played pegs on purpose. The tray's peg does the same, and so does "-" for a blank. */
function hasTwin(node) {
  const twins = ["blank", ...[...reached].map((each) => each.ariaLabel)];
  return node.matches(".played") && twins.includes(node.ariaLabel);
}

function finish() {
  removeEventListener("keydown", onKey, true);
  for (const node of controls.filter(isUsable)) {
    if (!reached.has(node) && !hasTwin(node)) blame(node, "cannot be reached");
  }
  document.activeElement.blur();
  start.focus();
  return [...faults];
}

addEventListener("keydown", onKey, true);

export default { nextKeys, finish };
