// Setting a code. It lives only in this stage's editor, and is stored nowhere.

import { startRound } from "../api/calls.js";
import { boardFrame } from "../board/board.js";
import { Editor } from "../board/editor.js";
import { whyNotSecret } from "../rules/legality.js";
import { ruleSentences } from "../rules/words.js";
import { seatToken } from "../stored/seats.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

function passScreen(name, text, label, onward) {
  const heading = el("h2", "Pass the device to ", el("bdi", name));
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
  const hide = async (secret) => {
    await startRound(match.id, secret, seatToken(match.id, match.setter));
    await view.reload();
  };
  const editor = new Editor(match, {
    label: "Hide the code",
    secret: true,
    whyNot: (draft) => whyNotSecret(draft, match),
    onSubmit: hide,
    signal,
  });
  const node = el(
    "section.setting",
    el("h2", "Choose a code"),
    el("p.muted", ruleSentences(match.rules).join(" ")),
    boardFrame(match, el("div.row.current.alone", editor.slots), editor.tray),
    button("Random", () => hide(null), { picture: "dice" }),
    el("p.muted", "A random code is hidden from you too."),
  );
  return { node };
}
