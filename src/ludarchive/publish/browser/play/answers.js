// Puts a reading and changed answers together into rules, from pieces that the build prepared.

/** @import { Match, Patch, Setup } from "./kernel.js" */

/**
 * @typedef {[x: number, y: number]} Spot
 * @typedef {object} Layout Where things are drawn, as `boards/drawing/scene.py` gives it.
 * @property {"holes" | "points" | "course"} kind
 * @property {string[]} sites
 * @property {number} width
 * @property {number} height
 * @property {Spot[]} places
 * @property {[string, ...Spot][]} labels
 * @property {Record<string, string>} paths
 * @property {Spot[]} stores
 * @property {number[]} homes
 * @property {boolean} squares
 * @property {string} look
 * @property {number} lettering
 * @property {string[]} notes
 * @property {string} [dice] Their kind, if they have two sides.
 * @property {{ name: string, faces: number[], numbers: number[] }[]} [throws]
 * @property {[counts: string, throws: string[], chance: string][]} [chances]
 *
 * @typedef {object} Values
 * @property {string[]} terms
 * @property {Record<string, number>} variants Which of the game's values each term has.
 * @property {string[]} facts
 * @property {number[]} shares
 * @property {string[]} marked
 * @property {Record<string, string>} sentences Of its clauses.
 *
 * @typedef {{ modelled: boolean, essential: boolean }} Modelling If it is not, its values stand in for it.
 * @typedef {Values & Modelling & { id: string, says: string, standing: Record<string, string> }} Answer
 * @typedef {{ id: string, ask: string, when: Record<string, string[]>, choice: boolean, answers: Answer[] }} Question
 * @typedef {{ id: string, title: string, given: Record<string, string>, follows: string[], obstacle: string }} Reading
 * @typedef {object} GameData
 * @property {Cases<Patch[] | string>[]} portions Of the kernel's table, or why there is none.
 * @property {Cases<Layout>} layouts
 * @property {Record<string, string[]>} names Of the clauses, tallies and marks, by their slots.
 * @property {Record<string, number>} bits
 * @property {{ given: string[], without: string[], reason: string }[]} refusals
 * @property {Values} fixed
 * @property {Question[]} questions
 * @property {Reading[]} readings
 * @property {Record<string, Setup>} setups
 * @property {number} maxMoves
 * @property {number} partingBudget
 * @property {Match[]} matches
 */

/**
 * What the build worked out for each combination of some terms' values.
 * @template T
 * @typedef {{ terms: string[], cases: Record<string, T> }} Cases
 */

/** @param {Answer} answer */
function quoted({ says }) {
  return `“${says.replace(/\.$/, "")}”`;
}

export class Rules {
  /** @param {GameData} game @param {Reading} reading @param {Map<string, string>} wanted */
  constructor(game, reading, wanted = new Map()) {
    this.game = game;
    this.reading = reading;
    /** @type {Map<string, Answer>} The answer to each question that applies. */
    this.answers = new Map();
    /** @type {Map<string, string>} Those that depart from the reading. */
    this.changes = new Map();
    /** @type {Question[]} Questions that came into play, and took their first answer. */
    this.assumed = [];
    /** @type {Question[]} Those that apply, and that nothing settles. */
    this.open = [];
    const given = new Map(Object.entries(reading.given));
    for (const question of game.questions) {
      if (!this.applies(question)) continue;
      if (!question.answers.length) {
        this.open.push(question);
        continue;
      }
      /** @param {string | undefined} id */
      const find = (id) => question.answers.find((answer) => answer.id === id);
      const own = find(given.get(question.id));
      const changed = find(wanted.get(question.id));
      const answer = changed ?? own ?? question.answers[0];
      this.answers.set(question.id, answer);
      if (answer !== (own ?? question.answers[0])) this.changes.set(question.id, answer.id);
      if (!changed && !own && question.answers.length > 1 && !question.choice)
        this.assumed.push(question);
    }

    const parts = [game.fixed, ...this.answers.values()];
    /** @type {Record<string, number>} */
    const variants = Object.assign({}, ...parts.map((part) => part.variants));
    /** @template T @param {Cases<T>} table */
    const lookUp = ({ terms, cases }) => cases[terms.map((term) => variants[term] ?? 0).join()];
    const portions = game.portions.map(lookUp);
    this.patches = portions.flatMap((each) => (Array.isArray(each) ? each : []));
    this.misfit = portions.find((each) => typeof each === "string");
    this.board = lookUp(game.layouts);
    this.names = game.names;
    /** @type {Record<string, string>} */
    this.sentences = Object.assign({}, ...parts.map((part) => part.sentences));
    this.marked = parts.flatMap((part) => part.marked);
    this.facts = new Set(parts.flatMap((part) => part.facts));
    const shares = parts.flatMap((part) => part.shares);
    const digest = shares.reduce((sum, share) => sum ^ BigInt(share), 0n);
    this.digest = digest.toString(16).padStart(12, "0");
  }

  /** @param {Question} question */
  applies(question) {
    return Object.entries(question.when).every(([other, ids]) =>
      ids.includes(this.answers.get(other)?.id ?? ""),
    );
  }

  /** The answers that the engine cannot play. */
  get leftOut() {
    return [...this.answers.values()].filter(({ modelled }) => !modelled);
  }

  /** Why these answers, though they may be right, cannot be played. */
  get obstacle() {
    const reasons = [
      ...this.open.map(({ ask }) => `No answer is given to “${ask}”`),
      ...this.leftOut
        .filter((each) => each.essential)
        .map((each) => `${quoted(each)} is not modelled.`),
    ];
    const { obstacle } = this.reading;
    return reasons.join(" ") || (obstacle && (this.clash || !this.board) ? obstacle : "");
  }

  /** What the board must say of what it leaves out. */
  get omissions() {
    if (this.obstacle) return `These rules cannot be played. ${this.obstacle}`;
    const said = new Intl.ListFormat("en-GB").format(this.leftOut.map(quoted));
    return said && `Not modelled, and so left out of play: ${said}.`;
  }

  /** Why these answers cannot stand together, if they cannot. */
  get refusal() {
    return this.obstacle ? undefined : this.clash;
  }

  get clash() {
    /** @param {string} fact */
    const holds = (fact) => this.facts.has(fact);
    return (
      this.game.refusals.find(({ given, without }) => given.every(holds) && !without.some(holds))
        ?.reason ?? this.misfit
    );
  }

  get title() {
    const changes = this.game.questions
      .filter(({ id }) => this.changes.has(id))
      .map(({ id, ask }) => `${ask} ${this.answers.get(id)?.says}`);
    return [this.reading.title, ...changes].join(" · ");
  }

  /** @param {string} question @param {string} answer */
  with(question, answer) {
    return new Rules(this.game, this.reading, new Map([...this.changes, [question, answer]]));
  }

  /** The terms whose bits a move has set. @param {bigint} used */
  termsIn(used) {
    const bits = Object.entries(this.game.bits);
    return bits.filter(([, bit]) => (used >> BigInt(bit)) & 1n).map(([term]) => term);
  }
}
