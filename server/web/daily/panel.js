// What stands beside a daily game.

import { shareBox } from "../game/share.js";
import { clockWords, localDate, secondsToMidnight } from "../rules/time.js";
import { button } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { loaded } from "../ui/loaded.js";
import { keepTicking } from "../ui/ticking.js";
import { dailyFigures } from "./figures.js";
import { dailyAddress, playDaily } from "./play.js";
import { dailyRemark } from "./words.js";

const ONE_TRY = "You have one try at this code. A hint, Restart or Give up spends it.";

/** Counts down to the player's midnight, and then offers the new code. */
function nextCode({ variant, date }, signal) {
  const countdown = el("span.muted");
  const play = button("Play today’s code", () => playDaily(variant, localDate(), signal));
  keepTicking(() => {
    play.hidden = localDate() <= date;
    fill(countdown, localDate() === date && `Next code in ${clockWords(secondsToMidnight())}`);
  }, signal);
  const others = el("a.muted", { href: dailyAddress(variant, date) }, "Past dates");
  return el("div.spread", others, countdown, play);
}

export function dailyPanel(game, signal) {
  const node = el("section.panel", { "aria-label": "Daily code" });

  function render(now) {
    node.hidden = now.status === "playing" && !now.ranked;
    if (now.status === "playing") return fill(node, el("p", ONE_TRY));
    const figures = loaded(() => dailyFigures(now.variant, now.date, now));
    const address = dailyAddress(now.variant, now.date);
    const sharing = shareBox(now, { occasion: now.date, remark: dailyRemark(now), address });
    return fill(node, el("h2", "Daily code"), figures, sharing, nextCode(now, signal));
  }

  render(game);
  return { node, render };
}
