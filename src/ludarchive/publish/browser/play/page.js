// A game's page: each of its views is drawn from the one state.

import { one, tell } from "../dom.js";
import { BoardPane, usualSettings } from "./board-pane.js";
import { compileKernel } from "./kernel.js";
import { Lights } from "./lights.js";
import { Panes, goTo, unfold } from "./panes.js";
import { PartingView } from "./parting.js";
import { RulesPane } from "./rules-pane.js";
import { SimulationView } from "./simulation.js";
import { Store } from "./store.js";

/** @import { GameData } from "./answers.js" */
/** @import { Cause, State } from "./store.js" */

class GamePage {
  /** @param {GameData} game @param {WebAssembly.Module} module */
  constructor(game, module) {
    const store = new Store(game, usualSettings(), (state, cause) => this.draw(state, cause));
    const lights = (this.lights = new Lights());
    this.panes = new Panes(store);
    this.rulesPane = new RulesPane(store);
    if (game.readings.some(({ obstacle }) => !obstacle)) {
      this.boardPane = new BoardPane(store, module, ({ rules, position }) =>
        lights.update(rules, rules.termsIn(position.used)),
      );
      this.parting = game.questions.length ? new PartingView(store, module) : undefined;
      this.simulation = new SimulationView(module);
    }
    /** @type {string | undefined} The title of the rules that are drawn. */
    this.title = undefined;
    store.start();
    // A browser may put back into the menus what they held when the page was left.
    addEventListener("pageshow", () => this.draw(store.state, "changed"));
  }

  /** @param {State} state @param {Cause} cause */
  draw(state, cause) {
    this.rulesPane.show(state.rules);
    this.boardPane?.show(state, cause);
    if (this.title !== state.rules.title) this.lights.openWitness(state.rules);
    if (state.rules.obstacle || !this.boardPane) this.lights.update(state.rules);
    else {
      this.parting?.show(state);
      if (this.title !== state.rules.title) this.simulation?.show(state.rules);
    }
    this.title = state.rules.title;
    this.panes.show(state, cause === "returned");

    const part = document.getElementById(state.part || (state.bare ? "" : "board-pane"));
    if (cause === "returned") unfold(part);
    else if (part && (cause === "opened" || cause === "followed")) goTo(part);
  }
}

compileKernel().then(
  (module) => new GamePage(JSON.parse(one("#game-data").textContent ?? ""), module),
  () => tell(one("#left-out"), "This browser cannot run the board, which needs WebAssembly."),
);
