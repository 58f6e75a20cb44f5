// Searching and sorting, as in `publish/finding.py`: every term must start a word, whatever its accents.

import { spanOf } from "./periods.js";

const PLAIN = new RegExp(`[${Object.keys(HOLDINGS.plainLetters).join("")}]`, "g");
const TIMES = /(?<=\d) ?[x×] ?(?=\d)/g; // as in a board's size

/** @param {string} text */
export function fold(text) {
  const letters = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "");
  return letters.replace(PLAIN, (letter) => HOLDINGS.plainLetters[letter]);
}

/** A pattern for each word of a query, and each phrase in quotes. @param {string} query */
export function termsOf(query) {
  const plain = fold(query).replace(/\s+/g, " ").replace(TIMES, "x");
  return [...plain.matchAll(/["“]([^"”]+)["”]|([^\s"“”]+)/g)]
    .map(([, phrase, word]) => phrase?.trim() ?? word.replace(/^[.,;:!?()]+|[.,;:!?()]+$/g, ""))
    .filter(Boolean)
    .map((term) => term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(TIMES, " ?[x×] ?"))
    .map((term) => new RegExp(`(?<![a-z0-9])${term}`, "g"));
}

/** Where a term starts and stops in a folded text. @param {string} text @param {RegExp} term @param {number} most */
export function hits(text, term, most) {
  const found = [];
  term.lastIndex = 0;
  for (let match; found.length < most && (match = term.exec(text));)
    found.push([match.index, term.lastIndex]);
  return found;
}

/** What finds a record, though it does not say it. @param {Entry} entry */
function backgroundOf({ game, facets }) {
  const kinds = facets.kind.filter((each) => each !== HOLDINGS.unclassified);
  return [HOLDINGS.descriptions[game], ...kinds, ...facets.country].filter(Boolean).join(" · ");
}

export class Index {
  /** @param {Entry[]} entries */
  constructor(entries) {
    this.rows = entries.map((entry) => ({
      entry,
      names: fold(entry.names),
      text: fold(entry.text),
      background: fold(backgroundOf(entry)),
    }));
  }

  /** The entries that hold every term, the best first. Names count for most. @param {RegExp[]} terms */
  search(terms) {
    const scored = this.rows.flatMap(({ entry, names, text, background }) => {
      let total = 0;
      for (const term of terms) {
        const score =
          20 * hits(names, term, 1).length +
          2 * hits(text, term, 5).length +
          hits(background, term, 1).length;
        if (!score) return [];
        total += score;
      }
      return [{ entry, total }];
    });
    return scored.sort((a, b) => b.total - a.total).map(({ entry }) => entry);
  }
}

/** @type {Map<string, (entry: Entry) => (number | string)[] | undefined>} */
const SORT_KEYS = new Map([
  ["earliest", (entry) => spanOf(entry)],
  [
    "latest",
    (entry) =>
      spanOf(entry)
        ?.map((year) => -year)
        .reverse(),
  ],
  [
    "game",
    (entry) => (entry.game ? /** @type {(number | string)[]} */ ([fold(entry.game)]) : undefined),
  ],
]);

/** Those with no date, or no game, come last. @param {Entry[]} entries @param {string} order */
export function inOrder(entries, order) {
  const keyOf = SORT_KEYS.get(order);
  if (!keyOf) return entries;
  const keyed = entries.map((entry) => ({ entry, key: keyOf(entry) ?? [] }));
  keyed.sort(({ key: a }, { key: b }) => {
    if (!a.length || !b.length) return b.length - a.length;
    const at = a.findIndex((part, n) => part !== b[n]);
    return at < 0 ? 0 : a[at] < b[at] ? -1 : 1;
  });
  return keyed.map(({ entry }) => entry);
}
