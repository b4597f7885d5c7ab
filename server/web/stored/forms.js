// What was last put in a form, so that leaving the screen does not empty it.

import { isText, recall, remember } from "./storage.js";

/**
 * Refills `controls`, an object of inputs and selects, and from then on keeps what they hold.
 * Returns a function that forgets it.
 */
export function keepFilled(key, controls) {
  const kept = recall(key, (value) => value?.constructor === Object) ?? {};
  const entries = Object.entries(controls);
  const keep = () => remember(key, Object.fromEntries(entries.map(([k, each]) => [k, each.value])));
  for (const [name, control] of entries) {
    const offered = !control.options || [...control.options].some((o) => o.value === kept[name]);
    if (isText(kept[name]) && offered) control.value = kept[name];
    control.addEventListener("input", keep);
  }
  return () => remember(key, null);
}
