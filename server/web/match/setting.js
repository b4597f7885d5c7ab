// Setting a round's code, and on one device the handing over before and after.

import { startRound } from "../api/calls.js";
import { codeChooser } from "../board/chooser.js";
import { ruleSentences } from "../rules/words.js";
import { button } from "../ui/controls.js";
import { el, named } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

function passScreen(name, text, label, onward) {
  const heading = el("h2", "Pass the device to ", named(name));
  const next = button(label, onward, { kind: "primary" });
  return { node: el("section.panel.stage", icon("lock"), heading, el("p.muted", text), next) };
}

export function passToSetter(view) {
  const { setter, game_ids } = view.match;
  const onward = () => view.step(game_ids.length + 1, "set");
  return passScreen(view.nameOf(setter), "Everyone else, look away.", "Set the code", onward);
}

export function passToBreaker(view) {
  const { turn, game_ids } = view.match;
  const onward = () => view.step(game_ids.length, "break");
  return passScreen(
    view.nameOf(turn),
    "The code is hidden. Everyone may look.",
    "Start guessing",
    onward,
  );
}

export function setting(view, signal) {
  const { match } = view;
  const [begun, token] = [match.game_ids.length, view.tokenFor(match.setter)];
  const isBegun = () => view.match.game_ids.length > begun;
  const hide = (secret) => view.make(() => startRound(match.id, secret, token), isBegun);
  const node = el(
    "section.setting",
    el("h2", "Choose a code"),
    el("p.muted", ruleSentences(match.rules).join(" ")),
    codeChooser(match, "Hide the code", hide, signal).node,
    button("Random", () => hide(null), { picture: "dice" }),
    el("p.muted", "A random code is hidden from you too."),
  );
  return { node };
}
