// Years and periods, as a reader types them. Years are historical: -116 is 116 BCE, with no year 0.

/** @typedef {[since: number, until: number]} Period */

const PERIOD =
  /^(?:the |about |circa |ca?\.? ?)?(?:ad ?)?(-?)(\d{1,5})(?:(['’]?s)|(?:st|nd|rd|th)[ -]?(century|cent\.?|c\.?|millennium))? ?(bce?|ce|ad)?$/;

/** @param {number} year */
export function yearText(year) {
  return year < 0 ? `${-year} BCE` : year < 1000 ? `${Math.max(year, 1)} CE` : String(year);
}

/** Either end may be infinite. @param {Period} period */
export function periodText([since, until]) {
  if (since === until) return yearText(since);
  if (!Number.isFinite(since)) return `Until ${yearText(until)}`;
  if (!Number.isFinite(until)) return `From ${yearText(since)}`;
  return `${yearText(since)} to ${yearText(until)}`;
}

/**
 * From “1977”, “2,500 BCE”, “-116”, “1970s” or “5th century BC”. “The 1800s” are a hundred years.
 * @param {string} typed
 * @returns {Period | undefined}
 */
export function parsePeriod(typed) {
  const text = typed
    .toLowerCase()
    .replace(/\s+/g, " ")
    .trim()
    .replace("−", "-")
    .replace(/(?<=\d)[, ](?=\d{3}\b)/, "")
    .replace(/(?<![a-z])(?:b\.? ?c(?:\.? ?e)?|c\.e|a\.d)\b\.?/, (era) => era.replace(/[. ]/g, ""));
  const [, minus, digits, plural, unit, era] = PERIOD.exec(text) ?? [];
  const number = Number(digits);
  if (!number || (plural && number % 10)) return undefined;
  const length = unit === "millennium" ? 1000 : 100;
  const [near, far] = unit
    ? [(number - 1) * length + 1, number * length]
    : [number, number + (!plural ? 0 : number % 100 ? 9 : 99)];
  return minus || era?.startsWith("b") ? [-far, -near] : [near, far];
}

/**
 * A record with only one end of its span is taken to lie at that end.
 * @param {Entry} entry
 * @returns {Period | undefined}
 */
export function spanOf(entry) {
  const years = entry.years.filter((year) => year !== null);
  return years.length ? [Math.min(...years), Math.max(...years)] : undefined;
}
