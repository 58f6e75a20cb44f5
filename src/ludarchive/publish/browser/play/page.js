// A game's page: one set of rules, shared by the panes, the address and the tools below.

import { count, one, tell } from "../dom.js";
import { addressOf, readAddress } from "./address.js";
import { Rules } from "./answers.js";
import { compileKernel } from "./kernel.js";
import { Lights } from "./lights.js";
import { Opponent } from "./opponent.js";
import { PartingView } from "./parting.js";
import { RulesPane } from "./rules-pane.js";
import { SimulationView } from "./simulation.js";
import { Sitting } from "./sitting.js";

/** @import { GameData } from "./answers.js" */

class GamePage {
  /** @param {GameData} game @param {WebAssembly.Module} module */
  constructor(game, module) {
    this.game = game;
    this.rules = new Rules(game, game.readings[0]);
    this.setup = "";
    /** Until the reader does something, the address is left as it came. */
    this.citing = false;
    this.notice = one("#board-notice");
    this.lights = new Lights();
    this.sitting = new Sitting(one("#board-pane .sitting"), module);
    this.opponent = new Opponent(this.sitting, module);
    this.views = [
      new RulesPane(
        game,
        () => this.rules,
        (rules) => this.adopt(rules),
      ),
      new SimulationView(module),
      ...(game.questions.length ? [new PartingView(module)] : []),
    ];
    this.sitting.onChange = () => this.moved();
    this.sitting.onRest = () => this.opponent.consider(this.rules);
    addEventListener("hashchange", () => this.follow(true));
    if (!this.follow(false)) this.open(this.rules, []);
    this.citing = true;
  }

  /** Go to the position that the address cites, if it cites one. @param {boolean} watch */
  follow(watch) {
    const cited = readAddress(this.game);
    if (!cited) return false;
    if (cited.moves.length || cited.setup) this.opponent.standAside();
    this.setup = cited.setup;
    const cut = this.open(cited.rules, cited.moves, watch);
    tell(this.notice, [...cited.faults, cut].join(" ").trim());
    one(cited.moves.length || innerWidth < 1000 ? "#board-pane" : "#panes").scrollIntoView();
    return true;
  }

  /** Change the rules, keeping the game so far as long as they allow it. @param {Rules} rules */
  adopt(rules) {
    const sameBoard = String(rules.board.sites) === String(this.rules.board.sites);
    if (!sameBoard) this.setup = "";
    tell(this.notice, this.open(rules, sameBoard ? this.sitting.moves : []));
  }

  /** @param {Rules} rules @param {string[]} moves @returns {string} What could not be played. */
  open(rules, moves, watch = false) {
    this.rules = rules;
    for (const view of this.views) view.show(rules);
    this.sitting.open(rules, moves, this.setup ? this.game.setups[this.setup] : undefined, watch);
    const played = this.sitting.moves.length;
    if (played === moves.length) return "";
    return `Move ${played + 1}, ${moves[played]}, cannot be played under these rules. The game stops before it.`;
  }

  moved() {
    const { moves, position } = this.sitting;
    tell(this.notice, "");
    this.lights.update(this.rules, position.used);
    one("#digest").textContent = this.rules.digest;
    one("#moves").textContent = moves.length ? `${count(moves.length, "move")} played.` : "";
    const address = addressOf(this.rules, moves, this.setup);
    one("[data-copy-address]").dataset.copy = new URL(address, location.href).href;
    if (this.citing) this.cite(address);
  }

  /** Browsers limit how often the address may change, so a quick game changes it now and then. @param {string} address */
  cite(address) {
    clearTimeout(this.pending);
    const write = () => history.replaceState(null, "", address);
    if (this.sitting.computer.length < 2 || this.sitting.outcome) write();
    else this.pending = setTimeout(write, 350);
  }
}

if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
  /** @type {HTMLSelectElement} */ (one("#pace")).value = "0";
}
compileKernel().then(
  (module) => new GamePage(JSON.parse(one("#game-data").textContent ?? ""), module),
  () => tell(one("#board-notice"), "This browser cannot run the board, which needs WebAssembly."),
);
