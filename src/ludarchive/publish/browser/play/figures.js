// A measure in figures, as `study/measures.py` shows it.

/** @import { Estimate } from "./estimates.js" */

const MOST_DECIMALS = 8;

/** @param {Estimate} estimate @param {boolean} percent */
export function showInterval(estimate, percent) {
  if (!estimate) return "–";
  const { value, low, high } = estimate;
  const decimals = low !== high && figure(low, 1, percent) === figure(high, 1, percent) ? 2 : 1;
  const [middle, ...bounds] = [value, low, high].map((each) => figure(each, decimals, percent));
  return `${middle}${percent ? "%" : ""} (${bounds.join("–")})`;
}

/**
 * A share has as many more decimals as tell it from all, or from none.
 * @param {number} value @param {number} decimals @param {boolean} percent
 * @returns {string}
 */
function figure(value, decimals, percent) {
  if (percent && !(value > 0 && value < 1)) return value > 0 ? "100" : "0";
  const exact = Number((percent ? 100 * value : value).toFixed(decimals));
  if (percent && exact % 100 === 0 && decimals < MOST_DECIMALS)
    return figure(value, decimals + 1, percent);
  return exact.toLocaleString("en", { minimumFractionDigits: decimals });
}
