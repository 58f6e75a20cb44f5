// The computer as a player.

import { pause } from "../dom.js";
import { Thinker } from "./thinker.js";

/** @import { Replay } from "./replay.js" */
/** @import { Settings } from "./store.js" */

const HESITATION = 450; // milliseconds, at the usual pace
const LEAST_HESITATION = 60; // so that the address can keep up with a game against itself

export class Opponent {
  /** @param {WebAssembly.Module} module @param {(move: string) => void} play */
  constructor(module, play) {
    this.thinker = new Thinker(module);
    this.play = play;
    this.turns = 0;
  }

  /** Give up the move that it is thinking of. */
  stop() {
    this.thinker.stop();
    this.turns++;
  }

  /** Move, if it is the computer's turn. It never plays over moves that are kept. @param {Replay} replay @param {Settings} settings */
  async consider({ rules, position, over, cut }, { computer, level, pace }) {
    this.stop();
    if (over || cut || !computer.includes(position.mover)) return;
    const turn = this.turns;
    const [method, budget] = level.split(":");
    const seed = Math.floor(Math.random() * 2 ** 31);
    const [code] = await Promise.all([
      this.thinker.ask(
        [rules],
        "choose",
        position.state,
        KERNEL.methods[method],
        Number(budget),
        seed,
      ),
      pause(Math.max(HESITATION * pace, LEAST_HESITATION)),
    ]);
    const move = position.legal.find((each) => each.code === code);
    if (move && turn === this.turns) this.play(move.name);
  }
}
