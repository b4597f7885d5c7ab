// What a game has for being part of a contest.

import { getContest } from "../api/contests.js";
import { closingWords } from "../rules/time.js";
import { el, named } from "../ui/dom.js";

function verdict({ status, guesses_left: left }) {
  return status === "lost" && left > 0 ? "Lost: too many guesses were refused." : null;
}

export async function contestHost({ contest_id: id }, owner) {
  const contest = await getContest(id);
  const address = `#/contest/${id}`;
  const panel = el(
    "section.panel",
    el("h2", contest.label ? named(contest.label) : "Contest"),
    el("p.muted", closingWords(contest), !contest.open && " It takes no more guesses."),
  );
  const afterwards = () => [
    owner === "you" && el("a.button.primary", { href: `${address}?next=1` }, "Next game"),
    el("a.button", { href: address }, "The table"),
  ];
  return { hints: false, panel, verdict, afterwards };
}
