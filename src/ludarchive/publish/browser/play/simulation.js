// Plays the study's matches under the chosen rules, and adds them to its plots as they come in.

import { all, count, one } from "../dom.js";
import { estimatesOf } from "./estimates.js";
import { showInterval } from "./figures.js";
import { Thinker } from "./thinker.js";

/** @import { Rules } from "./answers.js" */
/** @import { Estimate } from "./estimates.js" */
/** @import { Totals } from "./kernel.js" */

const BATCH_STEPS = 1000; // as many random games, or fewer of a searching player's
const HEADROOM = 1.3;

export class SimulationView {
  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.thinker = new Thinker(module);
    this.status = one("#simulation-status");
  }

  /** Figures for other rules must not stay on the page. @param {Rules} rules */
  show(rules) {
    this.thinker.stop();
    this.status.textContent = "";
    for (const plot of all(".plot")) {
      one(".live", plot).hidden = true;
      rescale(plot, 0);
    }
    one("#simulate").onclick = () => this.run(rules);
  }

  /** @param {Rules} rules */
  async run(rules) {
    const { matches } = rules.game;
    const total = matches.reduce((sum, match) => sum + match.games, 0);
    /** @type {Totals[][]} */
    const batches = matches.map(() => []);
    let played = 0;
    for (const [index, match] of matches.entries()) {
      const size = Math.ceil(BATCH_STEPS / (1 + (match.budgets[0] + match.budgets[1]) / 4));
      for (let first = 0; first < match.games; first += size) {
        const games = Math.min(size, match.games - first);
        batches[index].push(await this.thinker.ask([rules], "playGames", match, first, games));
        played += games;
        this.status.textContent = `${played < total ? "Playing" : "Played"} ${count(played, "game")} under ${rules.title}.`;
        const estimates = estimatesOf(batches);
        for (const plot of all(".plot")) draw(plot, estimates[plot.dataset.measure ?? ""]);
      }
    }
  }
}

/** @param {HTMLElement} plot @param {Estimate} estimate */
function draw(plot, estimate) {
  const row = one(".live", plot);
  const dot = one("span", row);
  one("#plots").hidden = row.hidden = false;
  one("td:last-child", row).textContent = showInterval(estimate, "percent" in plot.dataset);
  dot.hidden = !estimate;
  if (!estimate) return;
  const { value, low, high } = estimate;
  for (const [name, each] of Object.entries({ low, at: value, high }))
    dot.style.setProperty(`--${name}`, String(each));
  rescale(plot, high);
}

/** Stretch a plot's scale, if a figure lies beyond its own. Every dot follows. @param {HTMLElement} plot @param {number} high */
function rescale(plot, high) {
  if ("percent" in plot.dataset) return;
  const own = Number(plot.dataset.top);
  const top = high > own ? Number((HEADROOM * high).toPrecision(2)) : own;
  plot.style.setProperty("--top", String(top));
  for (const [n, tick] of all(".axis span", plot).entries())
    tick.textContent = ((n * top) / 2).toLocaleString("en");
}
