// Where a match stands, in a sentence, and the time left for the turn.

import { isDuel } from "../rules/seats.js";
import { plural } from "../rules/words.js";
import { el, fillIfChanged, named } from "../ui/dom.js";
import { turnClock } from "./clock.js";
import { stallButton } from "./exits.js";
import { remark } from "./remarks.js";
import { rematchOffer } from "./rematch.js";
import { whose } from "./words.js";

function listed(names) {
  const parts = new Intl.ListFormat("en-GB").formatToParts(names);
  return parts.map(({ type, value }) => (type === "element" ? named(value) : value));
}

const isDrawn = ({ players }) => players[0].result === "drawn";

function duelOutcome({ match, nameOf }) {
  const { winners } = match;
  if (winners.length === 0) return "Nobody wins this duel.";
  if (isDrawn(match)) return "The duel is a draw.";
  return [named(nameOf(winners[0])), " wins the duel!"];
}

function outcome({ match, nameOf }) {
  const { winners, players } = match;
  if (!players.some((player) => player.points) && winners.length === 0) {
    return "The match ended before any round was scored.";
  }
  if (winners.length === 0) return "Nobody wins: the match was stopped early.";
  if (isDrawn(match)) return "The match is a draw.";
  const verb = winners.length === 1 ? " wins the match!" : " share the win!";
  return [listed(winners.map(nameOf)), verb];
}

function roundWords({ game_ids, rounds, status }) {
  const number = game_ids.length + (status === "setting" ? 1 : 0);
  return rounds ? `Round ${number} of ${rounds}` : `Round ${number}`;
}

function headline(view) {
  const { match } = view;
  if (match.status === "finished") return isDuel(match) ? duelOutcome(view) : outcome(view);
  if (match.status === "waiting") {
    return `Waiting for ${plural(match.seats - match.players.length, "more player")}.`;
  }
  if (view.isBehind) return `Round ${view.round} is over, and the next code is set.`;
  const mover = (own) => whose(view, match.turn, own);
  const task = match.status === "setting" ? "set the code" : "guess";
  const opening = isDuel(match) ? mover("Your") : [`${roundWords(match)}: `, mover("your")];
  return [opening, ` turn to ${task}.`];
}

export class Headline {
  constructor(view, signal) {
    this.view = view;
    this.words = el("p.headline");
    this.remark = el("p.remark");
    this.offer = el("div.offer");
    this.clock = turnClock(view, signal);
    this.node = el(
      "div.standing",
      el("div", { role: "status" }, this.words, this.remark, this.clock.note, this.offer),
      this.clock.node,
    );
  }

  render() {
    fillIfChanged(this.words, el("span", headline(this.view)));
    fillIfChanged(this.remark, el("span", remark(this.view)));
    fillIfChanged(this.offer, el("div", rematchOffer(this.view), stallButton(this.view)));
    this.node.dataset.status = this.view.match.status;
    this.clock.render();
  }
}
