// The ways to play, other than alone.

import { playDaily } from "../daily/play.js";
import { AGAINST_THE_COMPUTER, startOwnMatch } from "../match/starting.js";
import { ensurePlayer } from "../player/account.js";
import { localDate } from "../rules/time.js";
import { button } from "../ui/controls.js";
import { el, go } from "../ui/dom.js";

function tile([title, about, picture, run, limits], index) {
  const id = `way-${index}`;
  const control = button(title, run, { picture, "aria-describedby": id });
  return { control, node: el("div.way", control, el("span.about", { id }, about)), ...limits };
}

export function waysToPlay(chosenSetup, signal) {
  const open = (address) => () => go(address, signal);
  const daily = () => playDaily(chosenSetup().variant, localDate(), signal);
  const computer = async () =>
    startOwnMatch({ ...chosenSetup(), ...AGAINST_THE_COMPUTER }, await ensurePlayer(), signal);
  const ways = [
    ["Daily code", "The same for everyone", "calendar", daily, { namedOnly: true }],
    ["Against the computer", "One code each", "computer", computer],
    ["Duel", "A friend or the computer", "play", open("#/match?format=duel")],
    ["With friends", "Take turns to set a code", "pair", open("#/match?format=rounds&friends=1")],
    ["Find an opponent", "A rated duel", "clock", open("#/opponent")],
    ["Challenge", "Send one code to many", "lock", open("#/challenge")],
    ["Contest", "Many codes, and a table of scores", "flag", open("#/contest")],
  ].map(tile);

  function render(setup, isPlayable) {
    for (const { control, namedOnly } of ways) {
      control.disabled = !isPlayable || Boolean(namedOnly && setup.rules);
    }
  }

  const tiles = ways.map(({ node }) => node);
  return { node: el("div.ways", { role: "group", "aria-label": "Ways to play" }, tiles), render };
}
