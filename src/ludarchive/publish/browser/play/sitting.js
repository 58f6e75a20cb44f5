// One game being played: its moves so far, its board, and the words and buttons around it.

import { count, make, one, pause } from "../dom.js";
import { SEATS } from "./boards/board.js";
import { PiecesBoard } from "./boards/pieces.js";
import { SowingBoard } from "./boards/sowing.js";
import { Kernel } from "./kernel.js";

/** @import { Rules } from "./answers.js" */
/** @import { Move, Position, Setup } from "./kernel.js" */

export class Sitting {
  /** @param {HTMLElement} element @param {WebAssembly.Module} module */
  constructor(element, module) {
    this.element = element;
    this.kernel = new Kernel(module, KERNEL);
    /** @type {Position[]} From the start to now. */
    this.positions = [];
    /** @type {string[]} */
    this.moves = [];
    /** @type {SowingBoard | PiecesBoard | undefined} */
    this.board = undefined;
    this.maxMoves = Infinity;
    /** @type {number[]} The seats that the computer plays. */
    this.computer = [];
    /** Counts the changes, so that an animation can tell that it has been overtaken. */
    this.version = 0;
    /** Called when the moves change. */
    this.onChange = () => {};
    /** Called when the board has caught up, and waits for a move. */
    this.onRest = () => {};
    this.button("undo").onclick = () => this.undo();
    this.button("restart").onclick = () => this.rewind(0);
    this.button("replay").onclick = () => this.changed(true);
    this.button("skip").onclick = () => this.changed(false);
  }

  get position() {
    return this.positions[this.moves.length];
  }

  get outcome() {
    const limit =
      this.moves.length >= this.maxMoves ? "Unfinished: the game reached the move limit." : "";
    return this.position.outcome || limit;
  }

  /** @param {string} action @returns {HTMLButtonElement} */
  button(action) {
    return one(`[data-do="${action}"]`, this.element);
  }

  /**
   * Start under some rules, and play these moves for as long as they are legal.
   * @param {Rules} rules @param {string[]} moves @param {Setup} [setup]
   */
  open(rules, moves, setup, watchLast = false) {
    this.board?.close();
    const Kind = rules.board.lines ? PiecesBoard : SowingBoard;
    this.board = new Kind(one(".board", this.element), rules, (meant) => this.choose(meant));
    this.maxMoves = rules.game.maxMoves;
    this.kernel.load(rules);
    this.positions = [this.kernel.start(setup)];
    this.moves = [];
    for (const name of moves) {
      const move = this.position.legal.find((each) => each.name === name);
      if (!move) break;
      this.record(move);
    }
    this.changed(watchLast);
  }

  /** @param {Move} move */
  record(move) {
    this.positions.push(this.kernel.play(this.position, move));
    this.moves.push(move.name);
  }

  /** @param {Move} move */
  play(move) {
    this.record(move);
    this.changed(true);
  }

  /** Play the move that was meant, or ask which of several it was. @param {Move[]} meant */
  choose(meant) {
    if (meant.length === 1) this.play(meant[0]);
    else this.offerButtons(meant)[0].focus();
  }

  /** Go back to the last position in which a person was to move. */
  undo() {
    const earlier = this.positions.slice(0, -1);
    const length = earlier.findLastIndex(({ mover }) => !this.computer.includes(mover));
    this.rewind(length < 0 ? earlier.length - 1 : length);
  }

  /** @param {number} length */
  rewind(length) {
    this.positions.length = length + 1;
    this.moves.length = length;
    this.changed(false);
  }

  /** @param {boolean} animate */
  async changed(animate) {
    const version = ++this.version;
    const { board, position } = this;
    if (!board) return;
    this.onChange();
    for (const action of ["undo", "replay", "restart"])
      this.button(action).disabled = !this.moves.length;
    if (animate && this.moves.length && pace() > 0) {
      board.offer([]);
      this.offerButtons([]);
      this.setBusy(true);
      await board.animate(this.positions[this.moves.length - 1], position, {
        wait: (milliseconds) => pause(milliseconds * pace()).then(() => version === this.version),
        say: (text) => (one(".tally", this.element).textContent = text),
      });
      if (version !== this.version) return;
    }
    this.setBusy(false);
    board.show(position);
    const legal = this.outcome || this.computer.includes(position.mover) ? [] : position.legal;
    board.offer(legal);
    this.offerButtons(legal.filter(({ target }) => target >= position.cells.length));
    this.describe();
    this.onRest();
  }

  /** @param {boolean} busy */
  setBusy(busy) {
    this.element.classList.toggle("busy", busy);
    const skippable = busy && this.position.laps > 1;
    this.button("skip").hidden = !skippable;
    this.button("replay").hidden = skippable;
    if (busy) one(".status", this.element).textContent = `${this.lastMove()}.`;
  }

  /** Moves that have no place on the board to click, such as a pass. @param {Move[]} moves */
  offerButtons(moves) {
    const buttons = moves.map((move) =>
      make(
        "button",
        { type: "button", className: "primary", onclick: () => this.play(move) },
        move.name,
      ),
    );
    one(".offers", this.element).replaceChildren(...buttons);
    return buttons;
  }

  lastMove() {
    const { mover } = this.positions[this.moves.length - 1];
    return `${SEATS[mover]} plays ${this.moves.at(-1)}`;
  }

  describe() {
    const { position, outcome } = this;
    const laps = position.cycle
      ? `, which repeats every ${count(position.cycle, "lap")}`
      : position.laps > 1
        ? `, in ${count(position.laps, "lap")}`
        : "";
    const status = one(".status", this.element);
    const task = position.legal.every(({ name }) => /^x[a-z]\d/.test(name))
      ? "remove a piece"
      : "move";
    const last = this.moves.length ? `${this.lastMove()}${laps}. ` : "";
    status.replaceChildren(
      last,
      make("strong", {}, outcome || `${SEATS[position.mover]} to ${task}.`),
    );
    status.classList.toggle("over", outcome !== "");
    const inHand = position.hand.some(Boolean);
    const seats = SEATS.map((seat, side) =>
      make(
        "span",
        { className: `seat ${seat.toLowerCase()}` },
        `${seat}: ${position.taken[side]} taken${inHand ? `, ${position.hand[side]} in hand` : ""}`,
      ),
    );
    const round = position.round > 1 ? [make("span", {}, `Round ${position.round}`)] : [];
    one(".tally", this.element).replaceChildren(...seats, ...round);
  }
}

/** How long animations take, where 1 is usual and 0 is none. */
export function pace() {
  return Number(/** @type {HTMLSelectElement} */ (one("#pace")).value);
}
