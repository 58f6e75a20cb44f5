// The measures of a study, with their 95% intervals, from the totals of some games.

/** @import { Totals } from "./kernel.js" */

/** @typedef {{ value: number, low: number, high: number } | undefined} Estimate */

const Z = 1.959964;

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
export function estimatesOf(matches) {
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
