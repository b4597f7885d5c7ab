// What changes with the time of day.

/** Calls `render` now, and then twice a second until `signal` is aborted. */
export function keepTicking(render, signal) {
  render();
  if (signal.aborted) return;
  const timer = setInterval(render, 500);
  signal.addEventListener("abort", () => clearInterval(timer));
}
