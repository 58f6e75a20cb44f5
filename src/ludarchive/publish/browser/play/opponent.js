// The computer as a player.

import { pause } from "../dom.js";
import { freshLuck } from "./dice.js";
import { Thinker } from "./thinker.js";

/** @import { Replay } from "./replay.js" */
/** @import { Sitting } from "./sitting.js" */
/** @import { Settings } from "./store.js" */

const HESITATION = 450; // milliseconds, at the usual pace
const LEAST_HESITATION = 60; // so that the address can keep up with a game against itself

export class Opponent {
  /** @param {WebAssembly.Module} module @param {Sitting} sitting */
  constructor(module, sitting) {
    this.thinker = new Thinker(module);
    this.sitting = sitting;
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
    const hesitation = pause(Math.max(HESITATION * pace, LEAST_HESITATION));
    if (position.throwing) {
      await hesitation;
      if (turn === this.turns) this.sitting.cast();
      return;
    }
    const [method, budget] = level.split(":");
    const seed = freshLuck();
    const [code] = await Promise.all([
      this.thinker.ask(
        [rules],
        "choose",
        position.state,
        KERNEL.methods[method],
        Number(budget),
        seed,
      ),
      hesitation,
    ]);
    const move = position.legal.find((each) => each.code === code);
    if (move && turn === this.turns) this.sitting.play(move.name);
  }
}
