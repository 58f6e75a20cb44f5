// Pieces on the points of a board of lines.

import { make, one } from "../../dom.js";
import { Board, SEATS } from "./board.js";

/** @import { Stage } from "./board.js" */
/** @import { Position } from "../kernel.js" */

export class PiecesBoard extends Board {
  /** @param {ConstructorParameters<typeof Board>} given */
  constructor(...given) {
    super(...given);
    const { width, squares } = this.rules.board;
    this.element.classList.toggle("squares", squares);
    for (const [site, button] of this.buttons.entries()) {
      button.classList.toggle("marked", this.rules.marked.includes(this.sites[site]));
      button.append(make("span"));
    }
    this.draw(Math.min(width / 34, 0.42));
  }

  /** @param {Position} position */
  show(position) {
    for (const [site, piece] of position.cells.entries()) {
      const seat = SEATS[(piece & ~KERNEL.king) - 1];
      const rank = piece & KERNEL.king ? "king" : "piece";
      const height = position.under[site] + 1;
      const [look, holds] = seat
        ? [
            `stone ${seat.toLowerCase()} ${rank}`,
            `${seat}'s ${height > 1 ? `stack of ${height}` : rank}`,
          ]
        : piece === KERNEL.closed
          ? ["closed", "out of play"]
          : ["dot", "empty"];
      const stone = one("span", this.buttons[site]);
      Object.assign(stone, { className: look, textContent: height > 1 ? String(height) : "" });
      const marks = this.showMarks(site, position.marks[site]);
      this.buttons[site].ariaLabel = [this.sites[site], holds, ...marks].join(", ");
      this.buttons[site].title = marks.join(", ");
    }
    this.flag("last", this.sitesOf(position, "leave", "arrive"));
    this.flag("taken", this.sitesOf(position, "take"));
    this.flag("in-line", this.sitesOf(position, "line"));
  }

  /** Slide the piece to where it went. @param {Position} before @param {Position} after @param {Stage} stage */
  async animate(before, after, stage) {
    const [origin] = this.sitesOf(after, "leave");
    const [target] = this.sitesOf(after, "arrive");
    if (origin === undefined) return;
    this.show({ ...before, events: [] });
    const [from, to] = [origin, target].map((site) => this.buttons[site].getBoundingClientRect());
    const stone = one("span", this.buttons[origin]);
    stone.classList.add("moving");
    stone.style.translate = `${to.x - from.x}px ${to.y - from.y}px`;
    await stage.wait(260);
    stone.classList.remove("moving");
    stone.style.translate = "";
  }
}
