// The page's own game: its board, the computer, the menus that set them, and its notices.

import { all, count, one, tell } from "../dom.js";
import { citationOf } from "./address.js";
import { freshLuck } from "./dice.js";
import { Opponent } from "./opponent.js";
import { Sitting } from "./sitting.js";
import { whyCut } from "./words.js";

/** @import { Replay } from "./replay.js" */
/** @import { Cause, Settings, State, Store } from "./store.js" */

/** @param {"players" | "level" | "pace"} name @returns {HTMLSelectElement} */
function menu(name) {
  return one(`#${name}`);
}

/** The settings of a reader who has changed none. @returns {Settings} */
export function usualSettings() {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const level = all("#level option[selected]")[0]?.getAttribute("value") ?? "";
  return { computer: [1], level, pace: still ? 0 : 1, luck: freshLuck(), pane: 0, choices: {} };
}

export class BoardPane {
  /** @param {Store} store @param {WebAssembly.Module} module @param {(replay: Replay) => void} onReplay */
  constructor(store, module, onReplay) {
    this.store = store;
    this.sitting = new Sitting(one("#board-pane .sitting"), module, {
      step: (moves) => store.step(moves),
      leap: (game) => store.leap({ versus: store.state.versus, ...game }),
      replayed: (replay) => {
        this.opponent.stop();
        this.annotate(replay);
        onReplay(replay);
      },
      rested: (replay) => store.state.rules.obstacle || this.opponent.consider(replay, store.state),
    });
    /** @type {Opponent} */
    this.opponent = new Opponent(module, this.sitting);
    /** @type {State | undefined} */
    this.shown = undefined;
    menu("players").onchange = () =>
      store.set({ computer: menu("players").value.split(" ").filter(Boolean).map(Number) });
    menu("level").onchange = () => store.set({ level: menu("level").value });
    menu("pace").onchange = () => store.set({ pace: Number(menu("pace").value) });
    one("#play-on button").onclick = () => this.sitting.propose(this.sitting.replay?.played ?? []);
    for (const button of all("[data-setup] button"))
      button.onclick = () => store.leap({ moves: [] });
  }

  /** @param {State} state @param {Cause} cause */
  show(state, cause) {
    const { shown } = this;
    this.shown = state;
    if (state.rules.obstacle) return this.opponent.stop();
    menu("players").value = state.computer.join(" ");
    menu("level").value = state.level;
    menu("pace").value = String(state.pace);
    one("#digest").textContent = state.rules.digest;
    one("[data-copy-address]").dataset.copy = new URL(citationOf(state), location.href).href;

    /** @param {State} each */
    const drawn = (each) =>
      [citationOf(each), each.computer, each.level, each.pace, each.luck, each.faults].join("|");
    const linked = cause === "followed" && !state.part;
    if (shown && drawn(shown) === drawn(state) && !linked) return;
    const onward = cause === "played" && state.moves.length > (shown?.moves.length ?? 0);
    this.opponent.stop();
    this.sitting.show(state, linked || onward);
  }

  /** @param {Replay} replay */
  annotate(replay) {
    const { faults, computer } = this.store.state;
    const { played, cut, over, misfit, setup, position } = replay;
    const waits = cut && !over && computer.includes(position.mover);
    const notices = [...faults, whyCut(replay), waits ? "The computer waits until then." : ""];
    tell(one("#board-notice"), notices.filter(Boolean).join(" "));
    one("#play-on").hidden = !cut || over;
    for (const notice of all("[data-setup]")) {
      notice.hidden = misfit || notice.dataset.setup !== setup;
      one("button", notice).hidden = !played.length;
    }
    one("#moves").textContent = played.length ? `${count(played.length, "move")} played.` : "";
  }
}
