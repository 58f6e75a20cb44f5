// A board of holes. Where a row is too long for its pane, the style sheet stands the board on end.

import { make, one } from "../../dom.js";
import { Board, SEATS, placeAt } from "./board.js";

/** @import { Stage } from "./board.js" */
/** @import { Position } from "../kernel.js" */

const MOST_DRAWN = 12; // counters in a hole; its number is always shown
const NARROWEST_HOLE = 32; // pixels

/** @type {Record<string, [hole: number, hand: number]>} What an event adds to each, for every counter. */
const FLOWS = {
  lift: [-1, 1],
  drop: [1, -1],
  bank: [0, -1],
  "other-bank": [0, -1],
  draw: [0, 1],
  store: [0, -1],
  "other-store": [0, -1],
  take: [-1, 0],
  "south-takes": [-1, 0],
  "north-takes": [-1, 0],
  "south-fills": [1, 0],
  "north-fills": [1, 0],
};

export class SowingBoard extends Board {
  static site = "a hole";
  static thing = "counter";

  /** @param {ConstructorParameters<typeof Board>} given */
  constructor(...given) {
    super(...given);
    const { width, height, stores, places, labels } = this.rules.board;
    for (const [site, button] of this.buttons.entries()) {
      button.classList.add("hole");
      button.append(make("span", { className: "cup" }), make("span", { className: "number" }));
      const name = button.appendChild(make("span", { className: "name" }, this.sites[site]));
      placeAt(name, [labels[site][1] - places[site][0], labels[site][2] - places[site][1]]);
    }
    // Stood on end, the names lie between the rows, which part to let long ones in.
    const longest = Math.max(...this.sites.map((name) => name.length));
    this.element.style.setProperty("--spread", String(1 + 0.18 * (longest - 1)));
    this.stores = stores.map((spot) => {
      const store = this.element.appendChild(make("div", { className: "store" }));
      placeAt(store, spot);
      return store;
    });
    this.watcher = new ResizeObserver(([{ contentRect }]) => {
      const upright = width > 1.5 * height && contentRect.width < width * NARROWEST_HOLE;
      requestAnimationFrame(() => this.element.classList.toggle("upright", upright));
    });
    this.watcher.observe(this.element.parentElement ?? this.element);
  }

  close() {
    this.watcher.disconnect();
  }

  /** @param {Position} position */
  show(position) {
    for (const [site, counters] of position.cells.entries()) {
      const holder = position.holders[site];
      const usual = holder === this.rules.board.homes[site];
      this.buttons[site].dataset.holder = usual ? "" : KERNEL.holders[holder];
      const notes = [usual ? [] : KERNEL.holders[holder].replaceAll("-", " ")];
      this.buttons[site].title = [...notes, this.showMarks(site, position.marks[site])]
        .flat()
        .join(", ");
      this.fill(site, counters);
    }
    for (const side of this.stores.keys()) this.fillStore(side, position.taken[side]);
    this.flag("last", this.sitesOf(position, "lift").slice(0, 1));
    this.flag("taken", this.sitesOf(position, "take"));
    this.flag("active", []);
  }

  /** @param {number} site @param {number} counters */
  fill(site, counters) {
    const button = this.buttons[site];
    const drawn = Math.min(counters, MOST_DRAWN);
    const cup = one(".cup", button);
    cup.style.setProperty("--count", String(drawn));
    cup.replaceChildren(...Array.from({ length: drawn }, () => make("i")));
    one(".number", button).textContent = String(counters);
    button.ariaLabel = `${this.sites[site]} ${counters}${button.title && `, ${button.title}`}`;
  }

  /** @param {number} side @param {number} counters */
  fillStore(side, counters) {
    this.stores[side].replaceChildren(make("b", {}, String(counters)), SEATS[side]);
  }

  /**
   * Act out a move, counter by counter. Long moves quicken.
   * @param {Position} before @param {Position} after @param {Stage} stage
   */
  async animate(before, after, stage) {
    const cells = [...before.cells];
    const stored = [...before.taken];
    let [lap, hand] = [0, before.handful + (before.together ? before.hand[1 - before.mover] : 0)];
    this.show({ ...before, events: [] });
    for (const { event, site, amount } of after.events.filter(({ event }) => event in FLOWS)) {
      const [toHole, toHand] = FLOWS[event];
      if (event === "lift") lap++;
      const side = event === "store" ? before.mover : 1 - before.mover;
      if (event.endsWith("store")) this.fillStore(side, ++stored[side]);
      hand += toHand * amount;
      if (toHole) this.fill(site, (cells[site] += toHole * amount));
      this.flag("active", toHole ? [site] : []);
      if (toHand) stage.say(`Lap ${lap}: ${hand} in hand.`);
      else stage.say(toHole < 0 ? `${amount} taken from ${this.sites[site]}.` : "A new round.");
      const milliseconds = toHand < 0 ? 170 : event === "take" ? 600 : 300;
      if (!(await stage.wait(milliseconds / Math.min(1 + lap / 6, 20)))) return;
    }
  }
}
