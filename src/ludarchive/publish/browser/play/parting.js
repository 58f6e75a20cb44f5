// Finds where the chosen rules part from others, and sets up both boards there.

import { all, count, either, make, one } from "../dom.js";
import { Rules } from "./answers.js";
import { SEATS } from "./boards/board.js";
import { Sitting } from "./sitting.js";
import { Thinker } from "./thinker.js";

/** @import { Kernel, Position } from "./kernel.js" */

export class PartingView {
  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.module = module;
    this.thinker = new Thinker(module);
    /** @type {HTMLSelectElement} */
    this.menu = one("#parting-other");
    this.result = one("#parting-result");
    this.boards = one("#parting-boards");
    /** @type {Sitting[]} */
    this.sittings = [];
  }

  /** Offer the other readings, and each change of one answer. @param {Rules} rules */
  show(rules) {
    const { game } = rules;
    /** @type {Rules[]} */
    const others = [];
    /** @param {string} label @param {[string, Rules][]} choices */
    const group = (label, choices) => {
      const options = choices
        .filter(([, other]) => !other.refusal && other.digest !== rules.digest)
        .map(([text, other]) => new Option(text, String(others.push(other) - 1)));
      return options.length ? [make("optgroup", { label }, ...options)] : [];
    };
    this.menu.replaceChildren(
      ...group(
        "Another reading",
        game.readings.map((each) => [each.title, new Rules(game, each)]),
      ),
      ...game.questions.flatMap(({ id, ask, answers }) =>
        group(
          ask,
          answers.map((answer) => [answer.says, rules.with(id, answer.id)]),
        ),
      ),
    );
    /** @type {HTMLButtonElement} */
    const button = one("#parting-find");
    button.disabled = !others.length;
    button.onclick = () => this.find([rules, others[Number(this.menu.value)]]);
    this.clear("");
  }

  /** @param {string} text */
  clear(text) {
    this.thinker.stop();
    this.boards.hidden = true;
    this.result.textContent = text;
  }

  /** @param {Rules[]} pair */
  async find(pair) {
    this.clear("Searching…");
    const sameBoard = String(pair[0].board.sites) === String(pair[1].board.sites);
    const found = sameBoard
      ? await this.thinker.ask(pair, "part", pair[0].game.partingBudget)
      : { moves: [], proved: true, searched: 0, sampled: 0 };
    this.result.textContent = this.describe(found);
    if (found.moves) this.setUp(pair, found.moves);
  }

  /** @param {ReturnType<Kernel["part"]>} found */
  describe({ moves, proved, searched, sampled }) {
    const tried = `Every game of up to ${count(searched - 1, "move")} was tried, and then ${count(sampled, "random game")}.`;
    if (!moves)
      return proved ? "They never part: they are the same game." : `No parting was found. ${tried}`;
    if (!moves.length) return "They part at the very start.";
    const proof = proved ? "No shorter game parts them." : `This is not proved shortest. ${tried}`;
    return `They part after ${count(moves.length, "move")}: ${moves.join(" ")}. ${proof}`;
  }

  /** @param {Rules[]} pair @param {string[]} moves */
  setUp(pair, moves) {
    this.boards.hidden = false;
    const elements = all(".sitting", this.boards);
    const positions = pair.map((rules, side) => {
      const sitting = (this.sittings[side] ??= new Sitting(elements[side], this.module));
      sitting.open(rules, moves);
      return sitting.position;
    });
    for (const [side, rules] of pair.entries()) {
      all("h3", this.boards)[side].textContent = rules.title;
      all(".difference", this.boards)[side].textContent = this.difference(
        positions[side],
        positions[1 - side],
      );
    }
  }

  /** What one position has that the other has not. @param {Position} own @param {Position} other */
  difference(own, other) {
    const seat = SEATS[own.mover];
    if (own.outcome || other.outcome) return own.outcome || "Play goes on.";
    if (own.mover !== other.mover) return `It is ${seat}'s turn.`;
    const names = own.legal.map(({ name }) => name).sort();
    const only = names.filter((name) => !other.legal.some((move) => move.name === name));
    return only.length
      ? `Only here may ${seat} play ${either(only)}.`
      : `${seat} may play only ${either(names)}.`;
  }
}
