// The player's own part in a contest: entering it, and the way on to their next game.

import { enterContest } from "../api/contests.js";
import { appearance } from "../player/naming.js";
import { takesEntries } from "../rules/legality.js";
import { field, form, nameInput, submitButton } from "../ui/controls.js";
import { el, go } from "../ui/dom.js";
import { showNotice } from "../ui/messages.js";
import { playedWords, scoreName, scoreWithError } from "./words.js";

const BAD_TICKET =
  "That ticket has been used, or is not for this contest. Ask its maker for another. " +
  "If you used it on another device, enter your key under Records.";

export const nextAddress = (id) => `#/contest/${id}?next=1`;

/** A ticket may be pasted by itself or as its whole link. */
const ticketIn = (text) => text.match(/ticket=(\w+)/)?.[1] ?? text.trim();

export function entryForm({ id, needs_ticket: needsTicket, yours }, given, signal) {
  const player = appearance();
  const ticket = nameInput({ required: true, autocapitalize: "off", value: given });
  const source = yours ? "To play too, use one of your tickets." : "You need a ticket to enter.";

  async function enter() {
    const token = await player.token();
    try {
      await enterContest(id, ticketIn(ticket.value) || null, token);
    } catch (error) {
      if (error.code !== "forbidden" && !error.problem?.errors?.ticket) throw error;
      return signal.aborted || showNotice(BAD_TICKET);
    }
    go(nextAddress(id), signal);
  }

  return form(
    "form.stack",
    enter,
    el("p.muted", "You have one entry, with no hints. ", needsTicket && !given && source),
    needsTicket && field("Ticket", ticket),
    el("div.spread.fitted", player.node, submitButton("Enter and play")),
  );
}

export function ownPart(contest, entering) {
  const { id, open, you } = contest;
  if (!you) return takesEntries(contest) ? entering : el("p.muted", "Nobody can enter now.");
  if (open && you.playing > 0) {
    const next = el("a.button.primary", { href: nextAddress(id) }, "Carry on");
    return el("div.spread", el("p", `${playedWords(contest)}.`), next);
  }
  const words = `${playedWords(contest)}. Your ${scoreName(contest).toLowerCase()} is `;
  return el("p", words, el("b", scoreWithError(contest, you)), ".");
}
