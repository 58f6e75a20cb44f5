// Turns a list of moves into positions. This is the only place where the page has a move played.

import { Kernel } from "./kernel.js";
import { Thinker } from "./thinker.js";

/** @import { Rules } from "./answers.js" */
/** @import { Cited } from "./address.js" */
/** @import { Position } from "./kernel.js" */

/** @typedef {Pick<Cited, "rules" | "setup" | "moves">} Score */

const UNBROKEN = 50; // milliseconds of replaying, before the page has a turn

/** A game, played for as long as its rules allow its moves. */
export class Replay {
  /** @param {Score} score @param {Position[]} positions From the start to now. */
  constructor(score, positions) {
    this.rules = score.rules;
    this.setup = score.setup;
    this.positions = positions;
    this.position = positions[positions.length - 1];
    this.played = score.moves.slice(0, positions.length - 1);
    /** The moves from the first that these rules do not allow. */
    this.kept = score.moves.slice(positions.length - 1);
    /** Whether the game is from a set-up that does not fit this board. */
    this.misfit = !fits(score);
    this.atLimit = this.played.length >= score.rules.game.maxMoves;
    this.over = this.atLimit || this.position.outcome !== "";
  }

  /** The position before the last move, if there has been one. */
  get before() {
    return this.positions.at(-2);
  }

  /** Whether the board shows less than the address cites. */
  get cut() {
    return this.misfit || this.kept.length > 0;
  }
}

export class Replayer {
  /** @param {WebAssembly.Module} module @param {() => void} onDelay Called before long work. */
  constructor(module, onDelay) {
    this.kernel = new Kernel(module, KERNEL);
    this.thinker = new Thinker(module);
    this.onDelay = onDelay;
    /** @type {Replay | undefined} The last one finished, whose positions are used again. */
    this.last = undefined;
    this.calls = 0;
  }

  /** @param {Score} score @returns {Promise<Replay | undefined>} Nothing, if a later call overtakes it. */
  async replay(score) {
    const call = ++this.calls;
    const { rules, setup, moves } = score;
    this.thinker.stop();
    this.kernel.load(rules);
    let since = performance.now();
    const positions = this.known(score) ?? [
      await this.work(rules, "start", setup && fits(score) ? rules.game.setups[setup] : undefined),
    ];
    for (const name of fits(score) ? moves.slice(positions.length - 1) : []) {
      const position = positions[positions.length - 1];
      const move = position.legal.find((each) => each.name === name);
      if (!move) break;
      positions.push(await this.work(rules, "play", position.state, move.code));
      if (performance.now() - since > UNBROKEN)
        since = await giveWay().then(() => performance.now());
      if (call !== this.calls) return undefined;
    }
    return (this.last = new Replay(score, positions));
  }

  /**
   * A position, worked out here if that is quick, and otherwise in a worker.
   * @template {"start" | "play"} M
   * @param {Rules} rules @param {M} method @param {Parameters<Kernel[M]>} given
   * @returns {Promise<Position>}
   */
  async work(rules, method, ...given) {
    const quickly = this.kernel.briefly(() =>
      Reflect.apply(this.kernel[method], this.kernel, given),
    );
    if (quickly) return quickly;
    this.onDelay();
    return this.thinker.ask([rules], method, ...given);
  }

  /** The positions that this game shares with the last. @param {Score} score */
  known({ rules, setup, moves }) {
    const { last } = this;
    if (last?.rules.digest !== rules.digest || last.setup !== setup) return undefined;
    const parted = last.played.findIndex((move, index) => move !== moves[index]);
    return last.positions.slice(0, parted < 0 ? undefined : parted + 1);
  }
}

/** @param {Score} score */
function fits({ rules, setup }) {
  return !setup || rules.game.setups[setup].cells.length === rules.board.sites.length;
}

/** Let the page have a turn. A timer would be held back for a second in a hidden tab. */
function giveWay() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}
