// Asking before something that cannot be undone.

import { el } from "./dom.js";

export function confirmed(question, consequence, yes) {
  return new Promise((resolve) => {
    const answer = (selector, label, value) =>
      el(selector, { type: "button", onclick: () => dialog.close(value) }, label);
    const onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
    const dialog = el(
      "dialog.panel",
      { "aria-label": question, onclose },
      el("h2", question),
      el("p.muted", consequence),
      el(
        "div.actions",
        answer("button.button", "Cancel", "no"),
        answer("button.button.primary", yes, "yes"),
      ),
    );
    document.body.append(dialog);
    dialog.showModal();
  });
}

/** Answers no: a question must not outlast the screen, game or match that it is about. */
export const withdrawQuestion = () => document.querySelector("dialog")?.close();
