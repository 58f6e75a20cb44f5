// The words for a move, a turn and a result.

import { count } from "../dom.js";
import { SEATS } from "./boards/board.js";
import { BOARDS } from "./boards/kinds.js";
import { toldThrow } from "./dice.js";

/** @import { Replay } from "./replay.js" */

/**
 * How each form of move is worded: on its button, in a sentence, once it is made, and as a task.
 * The first that matches is taken, and $1 and $2 are its sites.
 * @type {{ form: RegExp, button: string, name?: string, made?: string, task?: string }[]}
 */
const MOVES = [
  { form: /^pass$/, button: "Pass", made: "passes", task: "pass" },
  {
    form: /^huff-(.+)$/,
    button: "Huff $1",
    name: "a huff of $1",
    made: "huffs $1",
    task: "huff an opposing piece",
  },
  { form: /^do-(.+)$/, button: "Instead: $1", name: "“$1”", made: "chooses “$1”" },
  { form: /^throw-(\d+)-up$/, button: "Throw", name: "a throw of $1 up" },
  { form: /^throw-(.+)$/, button: "Throw", name: "a throw of $1" },
  ...SEATS.map((seat) => ({
    form: new RegExp(`^lot-${seat.toLowerCase()}$`),
    button: "Draw lots",
    name: `a lot that falls to ${seat}`,
    made: `draws lots, and the odd counters fall to ${seat}`,
  })),
  { form: /^.+-all-with-(\d+)$/, button: "All together, with the $1" },
  { form: /^.+-all-way-(\d)(-with-\d+)?$/, button: "All together, by way $1$2" },
  { form: /^.+-way-(\d)(-with-\d+)?$/, button: "By way $1$2" },
  { form: /^.+-with-(\d+)$/, button: "With the $1" },
  { form: /^.+-all$/, button: "All together" },
  { form: /^in-(\w+)$/, button: "Enter on $1", made: "enters a piece on $1" },
  { form: /^(\w+)-off$/, button: "Bring it off", made: "brings a piece off from $1" },
  { form: /^acw$/, button: "Anticlockwise", name: "anticlockwise", made: "turns anticlockwise" },
  { form: /^cw$/, button: "Clockwise", name: "clockwise", made: "turns clockwise" },
  { form: /^\d+$/, button: "$&", made: "chooses $&" },
  { form: /^\w+x([a-z]\d+)x([a-z]\d+)$/, button: "Capture by way of $1, landing on $2" },
  { form: /^(.+)-acw$/, button: "Sow anticlockwise", name: "$1 anticlockwise" },
  { form: /^(.+)-cw$/, button: "Sow clockwise", name: "$1 clockwise" },
  { form: /^x([a-z]\d+)$/, button: "Remove $1", made: "removes $1", task: "remove a piece" },
  { form: /^([a-z]\d+)x([a-z]\d+)$/, button: "Capture, landing on $2" },
  { form: /^([a-z]?\d+)-([a-z]?\d+)$/, button: "Move to $2" },
];

/** @param {string} move */
export function wordsFor(move) {
  const words = MOVES.find(({ form }) => form.test(move)) ?? { form: /^.*$/s, button: "Play $&" };
  const { form, button, name = "$&", made = `plays ${name}`, task = "move" } = words;
  /** @param {string} pattern */
  const fill = (pattern) =>
    move.replace(form, pattern).replaceAll("-", move.startsWith("do-") ? " " : "-");
  return { button: fill(button), name: fill(name), made: fill(made), task };
}

/** Such as “North plays c clockwise”. @param {Replay} replay */
export function lastMove({ rules, before, played }) {
  const move = played[played.length - 1];
  if (!before) return "";
  const chosen = before.asking && rules.board.sites.includes(move) && `chooses ${move}`;
  const declined = before.asking && move === "pass" && "declines";
  return `${SEATS[before.mover]} ${chosen || declined || toldThrow(rules, move) || wordsFor(move).made}`;
}

/** The last move as a sentence, with its laps. @param {Replay} replay */
export function account(replay) {
  const { cycle, laps, events } = replay.position;
  if (!replay.before) return "";
  if (cycle) return `${lastMove(replay)}, which repeats every ${count(cycle, "lap")}.`;
  const sent = events.filter(({ event }) => event === "send-back");
  const back = sent.reduce((sum, { amount }) => sum + amount, 0);
  if (back) return `${lastMove(replay)}, and ${count(back, "piece")} must go back.`;
  const lasting = replay.before.asking ? "and sowing goes on for" : "in";
  return `${lastMove(replay)}${laps > 1 ? `, ${lasting} ${count(laps, "lap")}` : ""}.`;
}

/** What is to be done next, or how the game has ended. @param {Replay} replay */
export function prompt(replay) {
  const { position, atLimit } = replay;
  if (position.outcome) return result(replay);
  if (atLimit) return "Unfinished: the game reached the move limit.";
  const tasks = new Set(position.legal.map(({ name, task }) => task || wordsFor(name).task));
  const choice = position.asking ? [...tasks].join(", or ") : "move";
  const task = tasks.size === 1 ? [...tasks][0] : choice;
  const { site } = BOARDS[replay.rules.board.kind];
  return `${SEATS[position.mover]} to ${task.replace("a place", site)}.`;
}

/** The clauses that ask for a choice in mid-turn. @param {Replay} replay */
export function asking({ rules, position }) {
  return rules.termsIn(position.asking).flatMap((name) => rules.sentences[name] ?? []);
}

/** What else there is to know of a position: its round, lifted counters and tallies. @param {Replay} replay */
export function asides({ rules, position: { round, handful, together, tallies } }) {
  const counted = tallies.flatMap((number, index) => {
    const name = rules.names.tally[index >> 2].replaceAll("-", " ");
    const whose = SEATS[index & 3] ? `${SEATS[index & 3]}'s tally` : "Tally";
    return number ? `${whose} “${name}”: ${number}` : [];
  });
  return [
    round > 1 && `Round ${round}`,
    handful && `${handful} lifted`,
    together && "Both sow at once, when each has chosen",
    ...counted,
  ].filter((text) => typeof text === "string");
}

/** Where one rule stops play and another names the winner, both are told. @param {Replay} replay */
function result(replay) {
  const [verdict, ...reason] = replay.position.outcome.split(": ");
  const why = grounds(replay, verdict);
  if (!why) return replay.position.outcome;
  return `${verdict}, ${why}. The game ends because ${reason.join(": ")}`;
}

/** @param {Replay} replay @param {string} verdict Such as “North wins”. */
function grounds({ rules, position: { taken, used } }, verdict) {
  if (!rules.termsIn(used).includes("winner")) return "";
  const winner = SEATS.findIndex((seat) => verdict.startsWith(seat));
  const [own, other] = winner === 1 ? taken.toReversed() : taken;
  const noun = BOARDS[rules.board.kind].thing;
  const score = `${own} to ${other}`;
  if (rules.facts.has("winner=most-captures")) {
    if (winner < 0 && own === other)
      return own ? `as each has taken ${count(own, noun)}` : `as neither has taken a ${noun}`;
    return winner >= 0 && own > other ? `having taken more ${noun}s, ${score}` : "";
  }
  if (rules.facts.has("winner=captures-all")) {
    return winner < 0
      ? `as neither has taken every piece: South has taken ${own} and North ${other}`
      : `having taken every piece, ${score}`;
  }
  const last = rules.facts.has("winner=last-with-counters") && winner >= 0;
  return last ? "as the last to have counters" : "";
}

/** Why the board shows less than the address cites, if it does. @param {Replay} replay */
export function whyCut({ misfit, played, kept, over }) {
  if (misfit)
    return "This game was set up on another board. It is kept until you play on this one.";
  if (!kept.length) return "";
  const why = over ? "the game is already over" : "the board stops before it";
  const rest = kept.length > 1 ? `The ${kept.length} moves from there are` : "The move is";
  return (
    `Move ${played.length + 1}, ${wordsFor(kept[0]).name}, cannot be played under these rules: ${why}. ` +
    `${rest} kept, for other rules, until you play on.`
  );
}
