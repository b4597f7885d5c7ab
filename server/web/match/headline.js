// Where a match stands, in a sentence, and the time left for the turn.

import { serverNow } from "../api/http.js";
import { clockWords } from "../rules/time.js";
import { plural, progressWords } from "../rules/words.js";
import { el, fill, fillIfChanged, named } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { keepTicking } from "../ui/ticking.js";
import { endingWords } from "./words.js";

const URGENT_SECONDS = 15;

function listed(names) {
  const parts = new Intl.ListFormat("en-GB").formatToParts(names);
  return parts.map(({ type, value }) => (type === "element" ? named(value) : value));
}

function outcome({ match: { winners, players }, nameOf }) {
  if (!players.some((player) => player.points) && winners.length === 0) {
    return "The match ended before any round was scored.";
  }
  if (winners.length === 0) return "Nobody wins: the leader stopped before the end.";
  const verb = winners.length === 1 ? " wins the match!" : " share the win!";
  return [listed(winners.map(nameOf)), verb];
}

function roundWords({ game_ids, rounds, status }) {
  const number = game_ids.length + (status === "setting" ? 1 : 0);
  return rounds ? `Round ${number} of ${rounds}` : `Round ${number}`;
}

function headline(view) {
  const { match, acting, onOneDevice, nameOf } = view;
  if (match.status === "finished") return outcome(view);
  if (match.status === "waiting") {
    return `Waiting for ${plural(match.seats - match.players.length, "more player")}.`;
  }
  if (view.isBehind) return `Round ${view.round} is over, and the next code is set.`;
  const isOwn = acting.includes(match.turn) && !onOneDevice;
  const whose = isOwn ? "your" : [named(nameOf(match.turn)), "’s"];
  const task = match.status === "setting" ? "set the code" : "guess";
  return [`${roundWords(match)}: `, whose, ` turn to ${task}.`];
}

/** Another's code can be set so soon that the end of the round before was never seen. */
function previousWords({ previous, game, match }) {
  if (!previous || game.guesses.length > 0) return null;
  const link = el(
    "a",
    { href: `#/game/${previous.id}` },
    `Round ${match.game_ids.indexOf(previous.id) + 1}`,
  );
  return [link, `: ${progressWords(previous.status, previous.guesses.length).toLowerCase()}.`];
}

function remark(view) {
  const { match, held, acting, game } = view;
  if (match.status === "finished") return endingWords(match);
  if (match.status === "waiting") return null;
  if (held.length === 0) return "This match is full, so you are watching.";
  if (acting.length === 0) return "You left or ran out of time, and a computer plays your seat.";
  if (game?.status !== "playing") return null;
  return game.hinted ? "A hint was taken in this round." : previousWords(view);
}

export class Headline {
  constructor(view, signal) {
    this.view = view;
    this.words = el("p.headline");
    this.remark = el("p.remark");
    this.time = el("span");
    this.clock = el(
      "span.clock",
      { role: "timer", "aria-label": "Time left" },
      icon("clock"),
      this.time,
    );
    this.node = el(
      "div.standing",
      el("div", { role: "status" }, this.words, this.remark),
      this.clock,
    );
    keepTicking(() => this.#tick(), signal);
  }

  render() {
    fillIfChanged(this.words, el("span", headline(this.view)));
    fillIfChanged(this.remark, el("span", remark(this.view)));
    this.node.dataset.status = this.view.match.status;
    this.#tick();
  }

  #tick() {
    const deadline = this.view.match?.turn_ends_at;
    this.clock.hidden = !deadline;
    if (!deadline) return;
    const seconds = (Date.parse(deadline) - serverNow()) / 1000;
    fill(this.time, clockWords(seconds));
    this.clock.toggleAttribute("data-urgent", seconds < URGENT_SECONDS);
  }
}
