// The dice beside a board: how they last fell, what is left to use, and the chance of each throw.

import { all, both, make, one } from "../dom.js";
import { SEATS } from "./boards/board.js";

/** @import { Rules } from "./answers.js" */
/** @import { Replay } from "./replay.js" */

/** Settles, unseen, how the dice of one game will fall. */
export function freshLuck() {
  return Math.floor(Math.random() * 2 ** 31);
}

/** @param {Rules} rules @param {string} move */
function throwNamed({ board }, move) {
  return board.throws?.find(({ name }) => name === move);
}

/** As `play/families/race.py` tells it, if the move is a throw. @param {Rules} rules @param {string} move */
export function toldThrow(rules, move) {
  const thrown = throwNamed(rules, move);
  if (!thrown) return "";
  const shown = move.endsWith("up") ? `${move.split("-")[1]} up` : both(thrown.faces);
  const counted = both(thrown.numbers);
  return `throws ${shown}${counted === shown ? "" : `, which counts ${counted}`}`;
}

export class DiceView {
  /** @param {HTMLElement} sitting */
  constructor(sitting) {
    this.fallen = one(".fallen", sitting);
    this.chances = one(".chances", sitting);
    this.rewound = one(".rewound", sitting);
    /** @type {string | undefined} The rules whose chances are listed. */
    this.digest = undefined;
  }

  /** @param {Replay} replay */
  show({ rules, positions, played, position }) {
    const { chances, dice } = rules.board;
    this.fallen.hidden = this.chances.hidden = !chances;
    if (!chances) return;
    if (this.digest !== rules.digest) this.list(rules, chances);
    const last = played.findLastIndex((_, index) => positions[index].throwing);
    const thrown = throwNamed(rules, played[last]);
    for (const [index, row] of all("tbody tr", this.chances).entries())
      row.classList.toggle("thrown", chances[index][1].includes(played[last]));
    if (!thrown) return this.fallen.replaceChildren("The dice have not been thrown.");
    const faces = make(
      "span",
      { className: "faces", role: "img" },
      ...thrown.faces.map((face) => die(dice, face)),
    );
    faces.ariaLabel = toldThrow(rules, thrown.name).replace("throws ", "");
    const chance = chances.find(([, names]) => names.includes(thrown.name))?.[2];
    const left = position.numbers.length && !position.outcome;
    this.fallen.replaceChildren(
      `${SEATS[positions[last].mover]} threw`,
      faces,
      make("span", { className: "aside" }, `Counts ${both(thrown.numbers)}. Chance: ${chance}`),
      make("strong", {}, left ? `To use: ${both(position.numbers)}` : ""),
    );
  }

  /** @param {Rules} rules @param {NonNullable<Rules["board"]["chances"]>} chances */
  list(rules, chances) {
    this.digest = rules.digest;
    const rows = chances.map(([counts, names, chance]) => {
      const faces = names.map((name) => name.replace("throw-", "").replace("-up", " up"));
      const cells = [faces.join(", "), chance].map((text) => make("td", {}, text));
      return make("tr", {}, make("th", { scope: "row" }, counts), ...cells);
    });
    one("tbody", this.chances).replaceChildren(...rows);
  }
}

/** A two-sided die shows its side, and a number only if it has one of its own. @param {string | undefined} kind @param {number} face */
function die(kind, face) {
  const className = `die ${kind || "numbered"}${face ? " up" : ""}`;
  return make("span", { className }, !kind || face > 1 ? String(face) : "");
}
