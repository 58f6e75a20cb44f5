// Plays the study's matches under the chosen rules, and adds them to its plots as they come in.

import { all, count, one } from "../dom.js";
import { Thinker } from "./thinker.js";

/** @import { Rules } from "./answers.js" */
/** @import { Totals } from "./kernel.js" */

/** @typedef {{ value: number, low: number, high: number } | undefined} Estimate */

const Z = 1.959964;
const ONE_DECIMAL = new Intl.NumberFormat("en", {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
  roundingMode: "halfEven",
});
const BATCH_STEPS = 1000; // as many random games, or fewer of a searching player's

/** A share, with Wilson's interval. @param {number} successes @param {number} games @returns {Estimate} */
function shareOf(successes, games) {
  if (!games) return undefined;
  const value = successes / games;
  const centre = (successes + (Z * Z) / 2) / (games + Z * Z);
  const reach = (Z * Math.sqrt(games * value * (1 - value) + (Z * Z) / 4)) / (games + Z * Z);
  return { value, low: successes ? centre - reach : 0, high: value < 1 ? centre + reach : 1 };
}

/** @param {Totals[]} batches @param {"moves" | "branching" | "coverage"} name @param {number} games @returns {Estimate} */
function meanOf(batches, name, games) {
  if (games < 30) return undefined;
  const scale = name === "moves" ? 1 : KERNEL.scale;
  const total = batches.reduce((sum, batch) => sum + batch[name].total, 0);
  const squares = batches.reduce((sum, batch) => sum + batch[name].squares, 0);
  const variance = Math.max(0, (squares - (total * total) / games) / (games - 1));
  const [value, reach] = [total / games / scale, (Z * Math.sqrt(variance / games)) / scale];
  return { value, low: Math.max(0, value - reach), high: value + reach };
}

/** The measures of `study/measures.py`. @param {Totals[][]} matches @returns {Record<string, Estimate>} */
function estimatesOf(matches) {
  const [play, skilledFirst, skilledSecond] = matches.map((batches) => {
    const [first, second, draws, unfinished] = [1, 2, 3, 4].map((result) =>
      batches.reduce((sum, batch) => sum + batch.results[result], 0),
    );
    return {
      first,
      second,
      draws,
      decided: first + second,
      games: first + second + draws + unfinished,
    };
  });
  return {
    completion: shareOf(play.decided + play.draws, play.games),
    draws: shareOf(play.draws, play.games),
    advantage: shareOf(play.first, play.decided),
    length: meanOf(matches[0], "moves", play.games),
    branching: meanOf(matches[0], "branching", play.games),
    coverage: meanOf(matches[0], "coverage", play.games),
    skill: shareOf(
      skilledFirst.first + skilledSecond.second,
      skilledFirst.decided + skilledSecond.decided,
    ),
  };
}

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
    for (const row of all(".plot .live")) row.hidden = true;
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
        for (const plot of all(".plot")) this.draw(plot, estimates[plot.dataset.measure ?? ""]);
      }
    }
  }

  /** @param {HTMLElement} plot @param {Estimate} estimate */
  draw(plot, estimate) {
    const row = one(".live", plot);
    const [dot, figures] = [one("span", row), one("td:last-child", row)];
    one("#plots").hidden = row.hidden = false;
    dot.hidden = !estimate;
    figures.textContent = "–";
    if (!estimate) return;
    const percent = "percent" in plot.dataset;
    const top =
      plot.querySelector(".axis") || percent ? Number(plot.dataset.top) : 1.3 * estimate.high;
    const { value, low, high } = estimate;
    for (const [name, each] of Object.entries({ low, at: value, high })) {
      dot.style.setProperty(`--${name}`, `${Math.min((100 * each) / top, 100)}%`);
    }
    /** Only all is shown as 100%, and only none as 0%. @param {number} each */
    const show = (each) => {
      const share = each > 0 && each < 1 ? Math.min(Math.max(each, 0.001), 0.999) : each;
      return ONE_DECIMAL.format(percent ? 100 * share : each);
    };
    const bounds = [low, high].map((each) => (percent && each === 1 ? "100" : show(each)));
    figures.textContent = `${show(value)}${percent ? "%" : ""} (${bounds.join("–")})`;
  }
}
