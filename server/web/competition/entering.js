// What challenges and contests both say to a player about their entry.

import { nameForm } from "../player/naming.js";
import { hasName } from "../stored/player.js";
import { el, named } from "../ui/dom.js";

const OBSTACLES = {
  closed: "Nobody can enter now.",
  full: "Nobody else can enter, because every place is taken.",
  chose_code: "You chose the code, so you can only watch.",
};

/** Puts the API's `cannot_enter` into words. */
export const obstacleLine = ({ cannot_enter: why }) =>
  el("p.muted", OBSTACLES[why] ?? "You cannot enter now.");

/** Lets an entrant who is a guest pick a name. Call `render` with each state of the competition. */
export function guestNaming(reload) {
  const [node, about] = [el("div.stack"), el("p.muted")];

  function render({ you }) {
    node.hidden = !you || hasName();
    if (node.hidden || node.hasChildNodes()) return;
    about.append("The table shows you as ", named(you.name), ". Pick a name that others will know.");
    node.append(about, nameForm(reload));
  }

  return { node, render };
}
