// The buttons with which a maker closes a contest or a challenge early.

import { closeChallenge, closeContest } from "../api/makers.js";
import { playerToken } from "../stored/player.js";
import { confirmed } from "../ui/confirm.js";
import { button } from "../ui/controls.js";
import { focusFirst } from "../ui/dom.js";

const KINDS = {
  contest: {
    close: closeContest,
    consequence: "Nobody can then enter or guess, and unfinished games count as not won.",
  },
  challenge: {
    close: closeChallenge,
    consequence: "Nobody can then enter, and a game that is won later gets no rank.",
  },
};

/** `kind` is "contest" or "challenge". `onClosed` gets the reply, and should hide the button. */
export function closeButton(kind, id, onClosed) {
  const { close, consequence } = KINDS[kind];
  return button(`Close the ${kind}`, async () => {
    const warning = `${consequence} You cannot open it again.`;
    if (!(await confirmed(`Close the ${kind}?`, warning, "Close it"))) return;
    await onClosed(await close(id, playerToken()));
    focusFirst(document.querySelector("main"));
  });
}
