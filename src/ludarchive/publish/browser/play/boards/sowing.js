// Two rows of holes. Where a row is too long for its pane, the style sheet stands the board on end.

import { make, one } from "../../dom.js";
import { Board, SEATS } from "./board.js";

/** @import { Stage } from "./board.js" */
/** @import { Position } from "../kernel.js" */

const MOST_DRAWN = 12; // counters in a hole; its number is always shown
const NARROWEST_HOLE = 34; // pixels

/** @type {Record<string, [hole: number, hand: number]>} What an event adds to each, for every counter. */
const FLOWS = {
  lift: [-1, 1],
  drop: [1, -1],
  bank: [0, -1],
  store: [0, -1],
  take: [-1, 0],
  claim: [-1, 0],
  "south-takes": [-1, 0],
  "north-takes": [-1, 0],
  "south-fills": [1, 0],
  "north-fills": [1, 0],
};

export class SowingBoard extends Board {
  /** @param {ConstructorParameters<typeof Board>} given */
  constructor(...given) {
    super(...given);
    const holes = this.sites.length / 2;
    const margin = this.rules.facts.has("stores") ? 1 : 0;
    const columns = holes + 2 * margin;
    this.element.className = "board rows";
    this.element.style.setProperty("--holes", String(columns));
    for (const [site, button] of this.buttons.entries()) {
      const north = site >= holes;
      button.classList.add("hole", north ? "north" : "south");
      button.style.setProperty("--place", String(margin + (north ? 2 * holes - site : site + 1)));
      button.append(
        make("span", { className: "name" }, this.sites[site]),
        make("span", { className: "cup" }),
        make("span", { className: "number" }),
      );
    }
    const ends = this.rules.facts.has("stores=right") ? [columns, 1] : [1, columns];
    this.stores = (margin ? ends : []).map((place) => {
      const store = this.element.appendChild(make("div", { className: "store" }));
      store.style.setProperty("--place", String(place));
      return store;
    });
    this.watcher = new ResizeObserver(([{ contentRect }]) => {
      const upright = contentRect.width < columns * NARROWEST_HOLE + 16;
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
      const usual = holder === Math.floor((2 * site) / this.sites.length);
      this.buttons[site].dataset.holder = usual ? "" : KERNEL.holders[holder];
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
    button.title = button.dataset.holder?.replaceAll("-", " ") ?? "";
    button.ariaLabel = `${this.sites[site]} ${counters}`;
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
    let [lap, hand, stored] = [0, 0, before.taken[before.mover]];
    this.show({ ...before, events: [] });
    for (const { event, site, amount } of after.events.filter(({ event }) => event in FLOWS)) {
      const [toHole, toHand] = FLOWS[event];
      if (event === "lift") lap++;
      if (event === "store") this.fillStore(before.mover, ++stored);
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
