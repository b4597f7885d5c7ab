// The switch for colour-safe shades. Every peg carries both shades, and the style sheet chooses.

import { recall, remember } from "../stored/storage.js";

export function installShadeSwitch(checkbox) {
  const apply = () => document.documentElement.classList.toggle("safe-shades", checkbox.checked);
  checkbox.checked = recall("safe-shades", (value) => value === true) ?? false;
  checkbox.addEventListener("change", () => {
    remember("safe-shades", checkbox.checked);
    apply();
  });
  apply();
}
