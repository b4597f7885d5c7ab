// The player's own part in a contest: waiting for it, entering it, and going on to their next game.

import { enterContest } from "../api/contests.js";
import { serverNow } from "../api/http.js";
import { obstacleLine } from "../competition/entering.js";
import { appearance } from "../player/naming.js";
import { clockWords } from "../rules/time.js";
import { field, form, nameInput, submitButton } from "../ui/controls.js";
import { el, fill, fillIfChanged, go } from "../ui/dom.js";
import { showNotice, speak } from "../ui/messages.js";
import { keepTicking } from "../ui/ticking.js";
import { attempt } from "../ui/trouble.js";
import { ownGames } from "./games.js";
import { VOIDED, hasResult, playedWords, scoreName, scoreWords } from "./words.js";

const BAD_TICKET =
  "That ticket has been used, or is not for this contest. Ask its maker for another. " +
  "If you used it on another device, enter your key under Records.";
const READY = "You are ready. Keep this page open, and your first game will start by itself.";

export const nextAddress = (id) => `#/contest/${id}?next=1`;

/** Finds the ticket in pasted text, which may be its whole link, or have punctuation around it. */
const ticketIn = (text) =>
  text.match(/ticket=([a-z\d]+)/i)?.[1] ?? text.replace(/[^\p{L}\p{N}]/gu, "");

/** Counts down to the opening. The server's reply, and not this clock, lets the player in. */
function countdown(contest, signal) {
  const time = el("b");
  const node = el("p.countdown", { role: "timer" }, "Opens in ", time);
  const ticking = new AbortController();
  const tick = () => fill(time, clockWords((Date.parse(contest.opens_at) - serverNow()) / 1000));
  keepTicking(tick, AbortSignal.any([signal, ticking.signal]));

  function render(now) {
    contest = now;
    node.hidden = now.cannot_enter !== "not_open";
    if (node.hidden) ticking.abort();
  }

  return { node, render };
}

/** A player who submits the form before the contest opens is entered as soon as it does. */
function entryForm({ id, needs_ticket: needsTicket, yours }, given, signal) {
  const player = appearance();
  const ticket = nameInput({ required: true, autocapitalize: "off", value: ticketIn(given ?? "") });
  const source = yours ? "To play too, use one of your tickets." : "You need a ticket to enter.";
  const [submit, ready] = [submitButton(), el("p.lead", { hidden: true }, READY)];
  let isEarly = false;

  async function enter() {
    const token = await player.token();
    ready.hidden = !isEarly;
    if (isEarly) return speak(READY);
    try {
      await enterContest(id, ticketIn(ticket.value) || null, token);
    } catch (error) {
      if (error.code !== "forbidden" && !error.problem?.errors?.ticket) throw error;
      return signal.aborted || showNotice(BAD_TICKET);
    }
    go(nextAddress(id), signal);
  }

  const node = form(
    "form.stack",
    enter,
    el("p.muted", "You have one entry, with no hints. ", needsTicket && !given && source),
    needsTicket && field("Ticket", ticket),
    el("div.spread.fitted", player.node, submit),
    ready,
  );

  function render({ cannot_enter: obstacle }) {
    isEarly = obstacle === "not_open";
    node.hidden = Boolean(obstacle) && !isEarly;
    fill(submit, isEarly ? "Enter when it opens" : "Enter and play");
    if (ready.hidden || isEarly) return;
    ready.hidden = true;
    if (!obstacle) attempt(enter);
  }

  return { node, render };
}

function voidedWords({ closed, needs_ticket: needsTicket }) {
  const again = needsTicket ? " To enter again, ask them for a new ticket." : " You can enter again.";
  return el("p.lead", VOIDED, !closed && again);
}

function progress(contest) {
  const { id, open, you } = contest;
  const played = `${playedWords(contest)}.`;
  if (open && you.playing > 0) {
    const next = el("a.button.primary", { href: nextAddress(id) }, "Carry on");
    return el("div.spread", el("p", played), next);
  }
  const score = [` Your ${scoreName(contest).toLowerCase()} is `, el("b", scoreWords(contest, you)), "."];
  return el("p", played, hasResult(contest, you) && score);
}

function standing(contest) {
  if (contest.you) return progress(contest);
  if (contest.your_entry_voided) return voidedWords(contest);
  return ![null, "not_open"].includes(contest.cannot_enter) && obstacleLine(contest);
}

/** `ticket` is the one in the page's address, if any. Call `render` with each state of the contest. */
export function ownPart(contest, ticket, signal) {
  const [waiting, entering] = [countdown(contest, signal), entryForm(contest, ticket, signal)];
  const [status, games] = [el("div", { role: "status" }), el("div")];
  let trialId = null;

  function render(now) {
    fillIfChanged(status, el("div", standing(now)));
    status.hidden = !status.textContent;
    if (now.your_trial_id !== trialId) fill(games, ownGames(now));
    trialId = now.your_trial_id;
    games.hidden = !trialId;
    waiting.render(now);
    entering.render(now);
  }

  return { node: el("div.stack", waiting.node, status, games, entering.node), render };
}
