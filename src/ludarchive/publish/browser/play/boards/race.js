// Pieces on the tracks of a race. The last four sites are where each side's pieces wait and finish.

import { count, make, one } from "../../dom.js";
import { Board, SEATS } from "./board.js";

/** @import { Stage } from "./board.js" */
/** @import { Position } from "../kernel.js" */

const TRAYS = ["waiting", "waiting", "off", "off"];
const PILE = 5; // pieces that are drawn on one point of a board of tables
const STEP = 110; // milliseconds from square to square
const JOURNEY = 900; // and at most for a whole move

export class RaceBoard extends Board {
  /** @param {ConstructorParameters<typeof Board>} given */
  constructor(...given) {
    super(...given);
    const { look, lettering, places, height } = this.rules.board;
    this.firstTray = this.sites.length - TRAYS.length;
    this.element.dataset.look = look;
    for (const [site, button] of this.buttons.entries()) {
      button.classList.add(site < this.firstTray ? "square" : "tray");
      button.classList.toggle("far", places[site][1] < height / 2);
    }
    this.draw(lettering);
  }

  /** @param {Position} position @param {number} side */
  tally({ hand, off, taken, kept }, side) {
    const parts = [
      hand.some(Boolean) && `${hand[side]} waiting`,
      (off.some(Boolean) || !taken.some(Boolean)) && `${off[side]} off`,
      taken.some(Boolean) && `${taken[side]} taken`,
      kept.some(Boolean) && `${count(kept[side], "throw")} kept`,
    ];
    return parts.filter(Boolean).join(", ");
  }

  /** @param {Position} position */
  show(position) {
    const offBoard = [...position.hand, ...position.off];
    for (const [site, button] of this.buttons.entries()) {
      const tray = site - this.firstTray;
      const cell = tray < 0 ? position.cells[site] : offBoard[tray] << (8 * (tray % 2));
      const shares = [cell & 255, cell >> 8];
      const piled = tray < 0 && this.rules.board.look === "points";
      button.replaceChildren(...shares.flatMap((number, side) => stones(side, number, piled)));
      const holds = shares.flatMap((number, side) =>
        number ? `${number} of ${SEATS[side]}'s` : [],
      );
      const notes = [this.rules.board.notes[site], ...this.showMarks(site, position.marks[site])];
      const name = tray < 0 ? this.sites[site] : `${SEATS[tray % 2]}'s pieces ${TRAYS[tray]}`;
      button.title = notes.filter(Boolean).join(", ");
      button.ariaLabel = [name, holds.join(" and ") || "empty", button.title]
        .filter(Boolean)
        .join(", ");
    }
    this.element.dataset.mover = SEATS[position.mover].toLowerCase();
    this.flag("last", this.sitesOf(position, "leave", "arrive"));
    this.flag("taken", this.sitesOf(position, "take", "send-back"));
  }

  /** Carry the piece along its track. @param {Position} before @param {Position} after @param {Stage} stage */
  async animate(before, after, stage) {
    const [origin] = this.sitesOf(after, "leave");
    if (origin === undefined) return;
    this.show({ ...before, events: [] });
    const side = SEATS[before.mover].toLowerCase();
    const stone = one(`.${side}:not(:has(+ .${side}))`, this.buttons[origin]);
    const moving = /** @type {HTMLElement} */ (stone.cloneNode());
    const left = Number(stone.textContent || 1) - after.events[0].amount;
    stone.textContent = left > 1 ? String(left) : "";
    stone.style.visibility = left > 0 ? "" : "hidden";
    moving.classList.add("moving");
    this.buttons[origin].append(moving);
    const from = moving.getBoundingClientRect();
    const path = this.sitesOf(after, "pass-over", "arrive");
    const step = Math.min(STEP, JOURNEY / path.length);
    for (const site of path) {
      const to = this.buttons[site].getBoundingClientRect();
      const [x, y] = [
        to.x - from.x + (to.width - from.width) / 2,
        to.y - from.y + (to.height - from.height) / 2,
      ];
      moving.style.translate = `${x}px ${y}px`;
      if (!(await stage.wait(step))) return;
    }
    await stage.wait(STEP);
  }
}

/** The last stone bears the number, if they are not all drawn. @param {number} side @param {number} number @param {boolean} piled */
function stones(side, number, piled) {
  const drawn = Math.min(number, piled ? PILE : 1);
  const className = `stone ${SEATS[side].toLowerCase()}`;
  return Array.from({ length: drawn }, (_, index) =>
    make("span", { className }, index === drawn - 1 && number > drawn ? String(number) : ""),
  );
}
