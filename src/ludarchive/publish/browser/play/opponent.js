// The computer as a player.

import { one, pause } from "../dom.js";
import { pace } from "./sitting.js";
import { Thinker } from "./thinker.js";

/** @import { Rules } from "./answers.js" */
/** @import { Sitting } from "./sitting.js" */

export class Opponent {
  /** @param {Sitting} sitting @param {WebAssembly.Module} module */
  constructor(sitting, module) {
    this.sitting = sitting;
    this.thinker = new Thinker(module);
    /** @type {HTMLSelectElement} */
    this.players = one("#players");
    /** @type {HTMLSelectElement} */
    this.level = one("#level");
    this.players.onchange = () => {
      this.takeSeats();
      sitting.changed(false);
    };
    this.takeSeats();
  }

  takeSeats() {
    this.sitting.computer = this.players.value.split(" ").filter(Boolean).map(Number);
  }

  /** Leave both seats to people, so that a cited position stays as it is. */
  standAside() {
    this.players.value = "";
    this.takeSeats();
  }

  /** Move, if it is the computer's turn. @param {Rules} rules */
  async consider(rules) {
    const { sitting } = this;
    const { position, version } = sitting;
    this.thinker.stop();
    if (sitting.outcome || !sitting.computer.includes(position.mover)) return;
    const [method, budget] = this.level.value.split(":");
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
      pause(450 * pace()),
    ]);
    if (version === sitting.version) sitting.play(sitting.kernel.move(code));
  }
}
