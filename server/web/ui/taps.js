// The first half of a double tap can put another button under the finger, such as the "yes" of a
// question or "New game" after a win. The second half was not meant for that button.

export function ignoreStrayTaps() {
  let first = null;

  const hasMoved = ({ control, x, y }) => !control.contains(document.elementFromPoint(x, y));

  function onClick(event) {
    const { detail: count, target, clientX: x, clientY: y } = event;
    if (count > 1 && first && hasMoved(first)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = { control: target.closest("a, button, label, summary") ?? target, x, y };
    }
  }

  for (const type of ["click", "dblclick"]) addEventListener(type, onClick, { capture: true });
}
