// Finding a stranger for a rated duel.

import { listVariants } from "../api/calls.js";
import { search, searchQuery, withdraw } from "../opponent/search.js";
import { ensurePlayer, refreshPlayer } from "../player/account.js";
import { appearance } from "../player/naming.js";
import { variantTitle } from "../rules/words.js";
import { currentPlayer } from "../stored/player.js";
import { lastSetup } from "../stored/setup.js";
import { button, field, form, select, submitButton, variantSelect } from "../ui/controls.js";
import { el, fill, focusFirst, go, keepInAddress } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { report } from "../ui/trouble.js";

const MINUTE = 60;
const CLOCKS = [
  [MINUTE, "A minute a turn"],
  [86_400, "A day a turn"],
];
const WHAT_IT_IS =
  "A rated duel with someone who is looking too. You each hide a code and guess in turn, and the fewer guesses win.";
const GUESTS = "If your opponent is a guest, the duel does not change your rating.";
const STAY = "Stay on this screen: the duel starts as soon as someone comes.";
const MAY_LEAVE =
  "You may leave: the search stays open for a day, and the home screen shows when it is your turn.";

function searchStage({ variant, turn_seconds: seconds }, callOff) {
  const [, clock] = CLOCKS.find(([each]) => each === seconds);
  return el(
    "section.panel.stage",
    icon("clock"),
    el("h1", "Looking for an opponent"),
    el("p", `${variantTitle(variant)} · ${clock}`),
    el("p.muted", seconds === MINUTE ? STAY : MAY_LEAVE),
    button("Call off the search", callOff),
  );
}

function searchForm(fields, start, outcome) {
  const you = appearance();
  return form(
    "form.panel.narrow",
    async () => start(await you.token()),
    el("h1", outcome ?? "Find an opponent"),
    el("p.muted", WHAT_IT_IS, " ", GUESTS),
    fields,
    you.node,
    submitButton("Search"),
    el("p.muted", el("a", { href: "#/leaderboard?period=ratings" }, "See the ratings")),
  );
}

/** Resolves to the `duel` that was found, or else to the `outcome` in words. */
async function seek(setup, token, { signal, calledOff }) {
  const duel = await search(setup, token, { signal, stop: AbortSignal.any([signal, calledOff]) });
  // Nobody should be paired with a player who has walked away from a short clock.
  if (calledOff.aborted || (signal.aborted && setup.turn_seconds === MINUTE)) {
    await withdraw(duel, token, signal);
    return { outcome: "The search is called off" };
  }
  return duel.players.length > 1 ? { duel } : { outcome: "The search has ended" };
}

export async function opponentScreen({ query, signal }) {
  const [variants] = await Promise.all([listVariants(), currentPlayer() && refreshPlayer()]);
  const variant = variantSelect(variants, query.variant ?? lastSetup(variants).variant);
  const clock = select(CLOCKS, Number(query.clock));
  const node = el("div");
  const keepChoices = () => keepInAddress({ variant: variant.value, clock: clock.value });
  const fields = el("div.stack", field("Variant", variant), field("Clock", clock));
  fields.addEventListener("change", keepChoices);

  function show(part) {
    fill(node, part);
    if (node.isConnected) focusFirst(node);
  }

  function start(token) {
    if (signal.aborted) return;
    const setup = { variant: variant.value, turn_seconds: Number(clock.value) };
    const wanted = new AbortController();
    keepInAddress(searchQuery(setup));
    const ended = seek(setup, token, { signal, calledOff: wanted.signal })
      .catch(report)
      .then(finish);
    const callOff = () => {
      wanted.abort();
      return ended;
    };
    show(searchStage(setup, callOff));
  }

  function finish({ duel, outcome } = {}) {
    if (signal.aborted) return;
    // Remove `searching` from the address, or going back from the duel would search again.
    keepChoices();
    if (duel) go(`#/match/${duel.id}`, signal);
    else show(searchForm(fields, start, outcome));
  }

  if (query.searching) start(await ensurePlayer());
  else show(searchForm(fields, start));
  return node;
}
