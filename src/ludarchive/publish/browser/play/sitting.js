// A board with the words and buttons around it. It draws the game that it is given, and only
// proposes changes to it.

import { make, one, pause, tell } from "../dom.js";
import { SEATS } from "./boards/board.js";
import { BOARDS } from "./boards/kinds.js";
import { DiceView, freshLuck } from "./dice.js";
import { pacing, restingPlace } from "./long-moves.js";
import { Replayer } from "./replay.js";
import { account, asides, asking, lastMove, prompt, wordsFor } from "./words.js";

/** @import { Rules } from "./answers.js" */
/** @import { Move } from "./kernel.js" */
/** @import { Replay, Score } from "./replay.js" */

/**
 * @typedef {Score & { computer: number[], pace: number, luck: number }} Table
 * @typedef {object} Host
 * @property {(moves: string[]) => void} step A move is played or taken back.
 * @property {(game: { setup: string, moves: string[], luck?: number }) => void} leap The game is left for another.
 * @property {(replay: Replay) => void} [replayed] The position is known.
 * @property {(replay: Replay) => void} [rested] The board has caught up, and waits for a move.
 */

const BEFORE_ENDLESS = 1500; // milliseconds for which the position before an endless move is held
const REWOUND = "A throw has been taken back. Undo does not change how the dice will fall.";
const REDRAWN = "A lot has been taken back. Undo does not change how the lots will fall.";

export class Sitting {
  /** @param {HTMLElement} element @param {WebAssembly.Module} module @param {Host} host */
  constructor(element, module, host) {
    this.element = element;
    this.host = host;
    this.replayer = new Replayer(
      module,
      () => (this.status.textContent = "Following a very long move…"),
    );
    this.status = one(".status", element);
    this.tally = one(".tally", element);
    this.dice = new DiceView(element);
    this.luck = 0;
    /** @type {InstanceType<(typeof BOARDS)[keyof typeof BOARDS]> | undefined} */
    this.board = undefined;
    /** @type {Replay | undefined} What is drawn. Nothing, while a move is being worked out. */
    this.replay = undefined;
    /** Counts the drawings, so that one can tell that it has been overtaken. */
    this.version = 0;
  }

  /** @param {Table} table @param {boolean} watch Whether to act out the last move. */
  async show(table, watch = false) {
    const version = ++this.version;
    const current = () => version === this.version;
    const focused = this.element.contains(document.activeElement);
    this.replay = undefined;
    if (this.luck !== table.luck) tell(this.dice.rewound, "");
    this.luck = table.luck;
    this.offer([]);
    const replay = await this.replayer.replay(table);
    if (!replay || !current()) return;
    this.replay = replay;
    this.host.replayed?.(replay);
    const board = this.boardFor(table.rules);
    this.dice.show(replay);
    const { position, note } = restingPlace(replay);
    const animated = watch && table.pace > 0 && !replay.cut && replay.before;
    this.showButtons(table, replay, animated && position.laps > 1);
    this.element.classList.toggle("busy", !!animated);
    tell(one(".endless", this.element), animated ? "" : note);
    if (animated) {
      this.status.textContent = `${lastMove(replay)}.`;
      if (focused) this.holdFocus();
      if (position.cycle) {
        board.show({ ...animated, events: [] });
        this.tally.textContent = "The position before the move.";
        await pause(BEFORE_ENDLESS * table.pace);
        if (!current()) return;
      }
      const wait = pacing(position, table.pace);
      await board.animate(animated, position, {
        wait: (milliseconds) => wait(milliseconds).then(current),
        say: (text) => (this.tally.textContent = text),
      });
      if (current()) await this.show(table);
      return;
    }
    board.show(position);
    const waiting = replay.over || (table.computer.includes(position.mover) && !replay.cut);
    if (position.throwing && !waiting) this.offerThrow(wordsFor(position.legal[0].name).button);
    else this.offer(waiting ? [] : position.legal);
    this.describe(replay);
    if (focused) this.holdFocus(!waiting && !!(position.asking || table.rules.board.throws));
    this.host.rested?.(replay);
  }

  /** @param {Rules} rules */
  boardFor(rules) {
    if (this.board?.rules.digest === rules.digest) return this.board;
    this.board?.close();
    const Kind = BOARDS[rules.board.kind];
    return (this.board = new Kind(one(".board", this.element), rules, (meant) =>
      this.choose(meant),
    ));
  }

  /** @param {Move[]} moves */
  offer(moves) {
    this.board?.offer(moves);
    this.offerButtons(moves.filter(({ target }) => !this.board?.sites[target]));
  }

  /** Moves that have no place of their own on the board to click, such as a pass. @param {Move[]} moves */
  offerButtons(moves) {
    const buttons = moves.map(({ name }) =>
      make(
        "button",
        { type: "button", className: "primary", value: name, onclick: () => this.play(name) },
        wordsFor(name).button,
      ),
    );
    one(".offers", this.element).replaceChildren(...buttons);
    return buttons;
  }

  /** @param {string} label */
  offerThrow(label) {
    const button = make("button", { type: "button", className: "primary", value: "throw" }, label);
    button.onclick = () => this.cast();
    one(".offers", this.element).replaceChildren(button);
  }

  /** Each side's throws are settled for the whole game, so none can be had twice. */
  cast() {
    if (!this.replay) return;
    const { state, legal } = this.replay.position;
    const code = this.replayer.kernel.cast(state, this.luck);
    this.play(legal.find((move) => move.code === code)?.name ?? "");
  }

  /** Play the move that was meant, or ask which of several it was. @param {Move[]} meant */
  choose(meant) {
    if (meant.length === 1) this.play(meant[0].name);
    else this.offerButtons(meant)[0].focus();
  }

  /** @param {string} move */
  play(move) {
    if (this.replay) this.propose([...this.replay.played, move]);
  }

  /** Go on with these moves. If others were being kept, that leaves their game. @param {string[]} moves */
  propose(moves) {
    if (!this.replay) return;
    const { cut, misfit, setup } = this.replay;
    if (cut) this.host.leap({ setup: misfit ? "" : setup, moves });
    else this.host.step(moves);
  }

  /** @param {Table} table @param {Replay} replay @param {unknown} skippable */
  showButtons(table, { played, positions }, skippable) {
    // Undo goes back to the last position in which a person was to move.
    const person = positions
      .slice(0, -1)
      .findLastIndex(({ mover }) => !table.computer.includes(mover));
    const actions = {
      undo: () => {
        if (positions.slice(person, -1).some(({ throwing }) => throwing))
          tell(this.dice.rewound, table.rules.board.throws ? REWOUND : REDRAWN);
        this.propose(played.slice(0, person));
      },
      replay: () => this.show({ ...table, pace: table.pace || 1 }, true),
      skip: () => this.show(table),
      restart: () => this.host.leap({ setup: "", moves: [], luck: freshLuck() }),
    };
    for (const [name, action] of Object.entries(actions)) this.button(name).onclick = action;
    this.button("undo").disabled = !played.length;
    this.button("replay").disabled = !played.length || played.length < table.moves.length;
    this.button("restart").disabled = !table.moves.length && !table.setup;
    this.button("replay").hidden = !!skippable;
    this.button("skip").hidden = !skippable;
  }

  /** @param {string} action @returns {HTMLButtonElement} */
  button(action) {
    return one(`[data-do="${action}"]`, this.element);
  }

  /**
   * If the button that had the keyboard has gone, give it to Skip or to a move.
   * @param {boolean} choosing Whether a choice in mid-turn waits, which also takes it from an idle site.
   */
  holdFocus(choosing = false) {
    const active = document.activeElement;
    const spent = `:disabled, [hidden]${choosing ? ', [aria-disabled="true"]' : ""}`;
    if (this.element.contains(active) && !active?.matches(spent)) return;
    const heirs = [
      '[data-do="skip"]:not([hidden])',
      '.board [tabindex="0"]',
      ".offers button",
      ".board button",
    ];
    const selector = heirs.find((each) => this.element.querySelector(each));
    if (selector) one(selector, this.element).focus({ preventScroll: true });
  }

  /** @param {Replay} replay */
  describe(replay) {
    this.status.replaceChildren(
      `${account(replay)} `.trimStart(),
      make("strong", {}, prompt(replay)),
    );
    const [why, clauses] = [one(".asking", this.element), asking(replay).join(" ")];
    if (why.textContent !== clauses) why.textContent = clauses; // or it would be read out again
    this.status.classList.toggle("over", replay.over);
    const seats = SEATS.map((seat, side) =>
      make(
        "span",
        { className: `seat ${seat.toLowerCase()}` },
        `${seat}: ${this.board?.tally(replay.position, side)}`,
      ),
    );
    this.tally.replaceChildren(...seats, ...asides(replay).map((text) => make("span", {}, text)));
  }
}
