// Puts a reading and changed answers together into rules, from pieces that the build prepared.

/** @import { Match, Patch, Setup } from "./kernel.js" */

/**
 * @typedef {{ sites: string[], lines?: string[][], chequered?: boolean }} Geometry
 * @typedef {{ terms: string[], patches: Patch[], facts: string[], shares: number[], marked: string[], board?: Geometry }} Values
 * @typedef {Values & { id: string, says: string, standing: Record<string, string> }} Answer
 * @typedef {{ id: string, ask: string, when: Record<string, string[]>, choice: boolean, answers: Answer[] }} Question
 * @typedef {{ id: string, title: string, given: Record<string, string> }} Reading
 * @typedef {object} GameData
 * @property {Patch} family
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
    const given = new Map(Object.entries(reading.given));
    for (const question of game.questions) {
      if (!this.applies(question)) continue;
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
    this.patches = [game.family, ...parts.flatMap((part) => part.patches)];
    this.board = parts.find((part) => part.board)?.board ?? { sites: [] };
    this.marked = parts.flatMap((part) => part.marked);
    this.facts = new Set(parts.flatMap((part) => part.facts));
    for (const [question, { id }] of this.answers) this.facts.add(`${question}:${id}`);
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

  /** Why these answers cannot stand together, if they cannot. */
  get refusal() {
    /** @param {string} fact */
    const holds = (fact) => this.facts.has(fact);
    return this.game.refusals.find(
      ({ given, without }) => given.every(holds) && !without.some(holds),
    )?.reason;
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
