// Finds where the chosen rules part from others, and sets up both boards there.

import { all, both, count, either, make, one, tell } from "../dom.js";
import { citationOf } from "./address.js";
import { Rules } from "./answers.js";
import { SEATS } from "./boards/board.js";
import { Sitting } from "./sitting.js";
import { Thinker } from "./thinker.js";
import { prompt, wordsFor } from "./words.js";

/** @import { Kernel } from "./kernel.js" */
/** @import { Replay } from "./replay.js" */
/** @import { Table } from "./sitting.js" */
/** @import { State, Store } from "./store.js" */

const READINGS = "Another reading";

export class PartingView {
  /** @param {Store} store @param {WebAssembly.Module} module */
  constructor(store, module) {
    this.store = store;
    this.thinker = new Thinker(module);
    /** @type {HTMLSelectElement} */
    this.menu = one("#parting-other");
    /** @type {HTMLButtonElement} */
    this.button = one("#parting-find");
    this.result = one("#parting-result");
    this.boards = one("#parting-boards");
    this.sides = all(":scope > div", this.boards).map((side) => new Side(side, store, module));
    /** @type {string | undefined} What is being compared. */
    this.shown = undefined;
    this.menu.onchange = () => this.nameChoice();
    this.button.onclick = () => store.leap({ versus: this.menu.value, part: "parting" });
    for (const offer of all("[data-versus]")) {
      offer.onclick = () => store.leap({ versus: offer.dataset.versus, part: "parting" });
    }
  }

  /** @param {State} state */
  show({ rules, versus }) {
    const comparing = `${rules.title}\n${versus}`;
    if (comparing === this.shown) return;
    this.shown = comparing;
    const others = this.offerOthers(rules);
    const other = others.get(versus);
    for (const offer of all("[data-versus]"))
      offer.hidden = !others.has(offer.dataset.versus ?? "");
    one("#parting-section > .settings").hidden = !others.size;
    const idle = others.size ? "" : "No other reading or answer gives other rules to play by.";
    this.clear(
      versus && !other ? "The rules named in the address cannot be compared with these." : idle,
    );
    if (other) this.menu.value = versus;
    this.nameChoice();
    if (other) this.find([rules, other]);
  }

  /** A closed menu shows an answer without its question. */
  nameChoice() {
    const group = this.menu.selectedOptions[0]?.closest("optgroup")?.label ?? READINGS;
    one("#parting-kind").textContent =
      group === READINGS ? "another reading" : `another answer to: ${group}`;
  }

  /** Offer the other readings, and each change of one answer. @param {Rules} rules */
  offerOthers(rules) {
    const { game } = rules;
    /** @type {Map<string, Rules>} */
    const others = new Map();
    /** @param {string} label @param {[string, string, Rules][]} choices */
    const group = (label, choices) => {
      const fit = choices.filter(
        ([, , other]) => !other.clash && !other.obstacle && other.digest !== rules.digest,
      );
      for (const [, versus, other] of fit) others.set(versus, other);
      const options = fit.map(([text, versus]) => new Option(text, versus));
      return options.length ? [make("optgroup", { label }, ...options)] : [];
    };
    this.menu.replaceChildren(
      ...group(
        READINGS,
        game.readings.map((each) => [each.title, `reading=${each.id}`, new Rules(game, each)]),
      ),
      ...game.questions.flatMap(({ id, ask, answers }) =>
        group(
          ask,
          answers
            .filter(({ modelled }) => modelled && rules.answers.get(id)?.modelled)
            .map((answer) => [answer.says, `${id}=${answer.id}`, rules.with(id, answer.id)]),
        ),
      ),
    );
    return others;
  }

  /** @param {string} text */
  clear(text) {
    this.thinker.stop();
    this.boards.hidden = true;
    tell(one("#parting-pair"), "");
    this.result.textContent = text;
  }

  /** @param {Rules[]} pair */
  async find(pair) {
    this.clear("Searching…");
    tell(one("#parting-pair"), `“${pair[0].title}” against “${pair[1].title}”`);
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
  async setUp(pair, moves) {
    this.boards.hidden = false;
    const [one, other] = await Promise.all(this.sides.map((side, n) => side.open(pair[n], moves)));
    if (!one || !other) return;
    this.sides[0].difference.textContent = difference(one, other);
    this.sides[1].difference.textContent = difference(other, one);
  }
}

/** One of the two boards. Moves on it are a trial, until they are taken to the page's own board. */
class Side {
  /** @param {HTMLElement} element @param {Store} store @param {WebAssembly.Module} module */
  constructor(element, store, module) {
    this.element = element;
    this.store = store;
    this.difference = one(".difference", element);
    /** @type {Table} */
    this.table = store.state;
    /** @type {Sitting} */
    this.sitting = new Sitting(one(".sitting", element), module, {
      step: (moves) => this.show({ moves }, moves.length > this.table.moves.length),
      leap: (game) => this.show(game),
    });
  }

  /** @param {Rules} rules @param {string[]} moves */
  async open(rules, moves) {
    one("h3", this.element).textContent = rules.title;
    await this.show({ rules, moves, setup: "", computer: [] });
    return this.sitting.replay;
  }

  /** @param {Partial<Table>} changes */
  show(changes, watch = false) {
    this.table = { ...this.table, ...changes, pace: this.store.state.pace };
    one(".action", this.element).setAttribute("href", citationOf(this.table));
    return this.sitting.show(this.table, watch);
  }
}

/** What one game has at this point that the other has not. @param {Replay} own @param {Replay} other */
function difference(own, other) {
  const { mover, legal, cells } = own.position;
  const seat = SEATS[mover];
  if (own.over || other.over) return own.over ? prompt(own) : "Play goes on.";
  if (mover !== other.position.mover) return `It is ${seat}'s turn.`;
  if (own.position.throwing !== other.position.throwing)
    return `${seat} is to ${own.position.throwing ? legal[0].task : "move"}.`;
  const chances = own.position.throwing && own.rules.board.chances;
  if (chances)
    return `${seat} throws: ${chances.map(([counts, , chance]) => `${counts}, ${chance}`).join("; ")}.`;
  const [names, others] = [legal, other.position.legal].map((moves) =>
    moves.map(({ name }) => wordsFor(name).name).sort(),
  );
  const only = names.filter((name) => !others.includes(name));
  if (only.length) return `Only here may ${seat} play ${either(only)}.`;
  if (names.length < others.length) return `${seat} may play only ${either(names)}.`;
  const { numbers } = own.position;
  if (numbers.length) return `${seat} has ${both(numbers)} to use.`;
  return `The board has ${count(cells.length, "point")}.`;
}
