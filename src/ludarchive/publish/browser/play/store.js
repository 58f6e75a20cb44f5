// The page's one state. Everything is drawn from it, and the browser's history keeps it: the
// position in the address, and how this reader has set the page in the entry beside the address.

import { addressOf, citationOf, readAddress } from "./address.js";

/** @import { Cited } from "./address.js" */
/** @import { GameData } from "./answers.js" */

/**
 * @typedef {object} Settings
 * @property {number[]} computer The seats that the computer plays.
 * @property {string} level Its method and budget.
 * @property {number} pace How long animations take, where 1 is usual and 0 is none.
 * @property {number} luck Settles how the dice will fall in this game.
 * @property {number} pane The one in view, on a screen with room for only one.
 * @property {Record<string, string>} choices The players' choices, which outlast a reading.
 *
 * @typedef {Cited & Settings} State
 * @typedef {"opened" | "returned" | "followed" | "played" | "changed"} Cause
 */

const RETRY = 1000; // milliseconds

export class Store {
  /**
   * @param {GameData} game
   * @param {Settings} usual
   * @param {(state: State, cause: Cause) => void} draw
   */
  constructor(game, usual, draw) {
    this.game = game;
    this.draw = draw;
    /** @type {State} */
    this.state = { ...readAddress(game, ""), ...usual };
  }

  start() {
    this.arrive("opened");
    // A link to an address on this page fires this too, with no state in its entry.
    addEventListener("popstate", () => this.arrive("followed"));
  }

  /** Take the state from the address. @param {Cause} cause How, if the entry is a new one. */
  arrive(cause) {
    const cited = readAddress(this.game, location.hash);
    /** @type {Settings | null} */
    const kept = history.state;
    const state = { ...this.state, ...kept };
    if (kept) this.state = { ...state, ...cited };
    else if (cited.bare) this.state = { ...state, part: cited.part, faults: [] };
    else {
      // Both seats are left to people, so that a cited position stays as it is.
      const midway = cited.moves.length || cited.setup;
      const elsewhere = citationOf(cited) !== citationOf(state);
      const computer = midway && elsewhere ? [] : state.computer;
      this.state = { ...state, ...cited, computer, choices: {} };
    }
    this.keep(false);
    this.draw(this.state, kept ? "returned" : cause);
  }

  /** Change how the page is set. @param {Partial<Settings>} changes */
  set(changes) {
    this.state = { ...this.state, ...changes };
    this.keep(false);
    this.draw(this.state, "changed");
  }

  /** Go a move on or back, in the same entry of the history. @param {string[]} moves */
  step(moves) {
    this.enter({ moves }, false, "played");
  }

  /** Go to other rules or another game, in a new entry, so that Back undoes it. @param {Partial<State>} changes */
  leap(changes) {
    this.enter({ versus: "", ...changes }, true, changes.part ? "followed" : "changed");
  }

  /** @param {Partial<State>} changes @param {boolean} newEntry @param {Cause} cause */
  enter(changes, newEntry, cause) {
    const before = addressOf(this.state);
    this.state = { ...this.state, part: "", bare: false, faults: [], ...changes };
    this.keep(newEntry && addressOf(this.state) !== before);
    this.draw(this.state, cause);
  }

  /**
   * Write the state into the history. An address with faults is left as it came.
   * Browsers refuse a page that writes too often, silently or not, so a refusal is tried again.
   * @param {boolean} newEntry
   */
  keep(newEntry) {
    clearTimeout(this.retry);
    const { computer, level, pace, luck, pane, choices, faults } = this.state;
    const url = new URL(location.href);
    if (!faults.length) url.hash = addressOf(this.state);
    try {
      const settings = { computer, level, pace, luck, pane, choices };
      history[newEntry ? "pushState" : "replaceState"](settings, "", url);
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
    }
    if (location.href !== url.href) this.retry = setTimeout(() => this.keep(newEntry), RETRY);
  }
}
