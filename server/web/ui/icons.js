// Line drawings on a 24 by 24 grid.

import { svg } from "./dom.js";

const PATHS = {
  calendar: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
  check: "M5 13l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  clock: "M12 3.5a8.5 8.5 0 1 0 .01 0M12 7.5V12l3 2",
  computer: "M4 5h16v11H4zM9 20h6M12 16v4",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  dice: "M4 4h16v16H4zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  hint: "M9.5 17v-2a6 6 0 1 1 5 0v2zM10 21h4",
  lock: "M5 11h14v10H5zM8 11V8a4 4 0 0 1 8 0v3",
  pair: "M9 4.5a3.5 3.5 0 1 0 .01 0M2.5 20a6.5 5.5 0 0 1 13 0M16 5a3.2 3.2 0 0 1 0 6M19 15q2.5 2 2.5 5",
  play: "M8 5l11 7-11 7z",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  restart: "M4.5 13a7.5 7.5 0 1 0 2-6L4 9.5M4 4v5.5h5.5",
  warning: "M12 4l9 16H3zM12 10.5v4M12 17.2v.1",
};

export function icon(name) {
  const attributes = { viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg.icon", attributes, svg("path", { d: PATHS[name] }));
}
