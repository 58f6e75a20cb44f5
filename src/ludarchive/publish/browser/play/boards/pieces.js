// Pieces on the points of a board of lines.

import { make, makeSvg, one } from "../../dom.js";
import { Board, SEATS } from "./board.js";

/** @import { Stage } from "./board.js" */
/** @import { Position } from "../kernel.js" */

const MARGIN = 0.75; // around the outermost points, in steps of the grid

export class PiecesBoard extends Board {
  /** @param {ConstructorParameters<typeof Board>} given */
  constructor(...given) {
    super(...given);
    const columns = this.sites.map((name) => name.charCodeAt(0) - 96);
    const rows = this.sites.map((name) => Number(name.slice(1)));
    const [wide, high] = [Math.max(...columns), Math.max(...rows)];
    const [width, height] = [wide - 1 + 2 * MARGIN, high - 1 + 2 * MARGIN];
    const places = this.sites.map((_, site) => [
      columns[site] - 1 + MARGIN,
      high - rows[site] + MARGIN,
    ]);

    this.element.className = "board points";
    this.element.style.setProperty("--width", String(width));
    this.element.style.setProperty("--height", String(height));
    for (const [site, button] of this.buttons.entries()) {
      button.style.left = `${(100 * places[site][0]) / width}%`;
      button.style.top = `${(100 * places[site][1]) / height}%`;
      button.classList.toggle("marked", this.rules.marked.includes(this.sites[site]));
      button.append(make("span"));
    }

    const drawing = makeSvg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" });
    const { lines = [], chequered } = this.rules.board;
    const path = chequered
      ? places.map(([x, y]) => `M${x - 0.5} ${y - 0.5}h1v1h-1z`)
      : lines.map((line) => `M${line.map((name) => places[this.sites.indexOf(name)]).join("L")}`);
    drawing.append(makeSvg("path", { d: path.join(""), class: chequered ? "squares" : "lines" }));
    /** @param {string} text @param {number} x @param {number} y */
    const label = (text, x, y) => {
      drawing.appendChild(makeSvg("text", { x, y, "font-size": width / 34 })).textContent = text;
    };
    for (let n = 0; n < wide; n++) label(String.fromCharCode(97 + n), n + MARGIN, height - 0.15);
    for (let n = 0; n < high; n++) label(String(high - n), 0.15, n + MARGIN);
    this.element.prepend(drawing);
  }

  close() {}

  /** @param {Position} position */
  show(position) {
    for (const [site, piece] of position.cells.entries()) {
      const seat = SEATS[(piece & ~KERNEL.king) - 1];
      const rank = piece & KERNEL.king ? "king" : "piece";
      one("span", this.buttons[site]).className = piece
        ? `stone ${seat.toLowerCase()} ${rank}`
        : "dot";
      this.buttons[site].ariaLabel =
        `${this.sites[site]}, ${piece ? `${seat}'s ${rank}` : "empty"}`;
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
