// Choosing a secret code. It lives only in this editor, and is stored nowhere.

import { whyNotSecret } from "../rules/legality.js";
import { el } from "../ui/dom.js";
import { boardFrame } from "./board.js";
import { Editor } from "./editor.js";

/** `setup` is anything with `rules` and a `palette`. */
export function codeChooser(setup, label, onSubmit, signal) {
  const whyNot = (draft) => whyNotSecret(draft, setup);
  const editor = new Editor(setup, { label, secret: true, whyNot, onSubmit, signal });
  const row = el("div.row.current.alone", editor.slots);
  return { node: boardFrame(setup, signal, row, editor.tray), editor };
}
