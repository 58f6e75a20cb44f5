// Full-text search, as in `publish/finding.py`: every term must start a word, whatever its accents.

import { make } from "../dom.js";

const SNIPPET = 90; // characters on each side of what was found
const PLAIN = new RegExp(`[${Object.keys(HOLDINGS.plainLetters).join("")}]`, "g");

/** @param {string} text */
function fold(text) {
  const letters = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "");
  return letters.replace(PLAIN, (letter) => HOLDINGS.plainLetters[letter]);
}

/** The words of a query, and its phrases in quotes. @param {string} query */
export function termsOf(query) {
  const parts = [
    ...fold(query)
      .replace(/\s+/g, " ")
      .matchAll(/["“]([^"”]+)["”]|([^\s"“”]+)/g),
  ];
  return parts
    .map(([, phrase, word]) => phrase?.trim() ?? word.replace(/^[.,;:!?()]+|[.,;:!?()]+$/g, ""))
    .filter(Boolean);
}

/** Where a term starts a word of a folded text. @param {string} text @param {string} term @param {number} most */
function hits(text, term, most) {
  const found = [];
  for (
    let at = text.indexOf(term);
    at >= 0 && found.length < most;
    at = text.indexOf(term, at + 1)
  ) {
    if (!/[a-z0-9]/.test(text[at - 1] ?? "")) found.push(at);
  }
  return found;
}

export class Index {
  /** @param {Entry[]} entries */
  constructor(entries) {
    this.rows = entries.map((entry) => ({
      entry,
      names: fold(entry.names),
      text: fold(entry.text),
    }));
  }

  /** The entries that hold every term, the best first. Names count for most. @param {string[]} terms */
  search(terms) {
    const scored = this.rows.flatMap(({ entry, names, text }) => {
      let total = 0;
      for (const term of terms) {
        const score = 10 * hits(names, term, 1).length + hits(text, term, 5).length;
        if (!score) return [];
        total += score;
      }
      return [{ entry, total }];
    });
    return scored.sort((a, b) => b.total - a.total).map(({ entry }) => entry);
  }
}

/** Part of a text around the first term found in it, with every term marked. @param {string} text @param {string[]} terms */
export function snippet(text, terms) {
  // Folding may change a text's length, so note where each folded character came from.
  /** @type {number[]} */
  const origins = [];
  let folded = "";
  for (let at = 0; at < text.length && terms.length; at++) {
    const plain = text[at] < "\x80" ? text[at].toLowerCase() : fold(text[at]);
    folded += plain;
    while (origins.length < folded.length) origins.push(at);
  }
  origins.push(text.length);
  const spans = terms
    .flatMap((term) => hits(folded, term, 5).map((at) => [origins[at], origins[at + term.length]]))
    .sort((a, b) => a[0] - b[0]);
  const centre = spans[0]?.[0] ?? 0;
  const start = centre > SNIPPET ? text.lastIndexOf(" ", centre - SNIPPET) + 1 : 0;
  const gap = text.indexOf(" ", Math.max(spans[0]?.[1] ?? 0, start + 2 * SNIPPET));
  const stop = gap < 0 ? text.length : gap;

  /** @type {(string | Node)[]} */
  const parts = [start ? "… " : ""];
  let shown = start;
  for (const [from, to] of spans) {
    if (from < shown || to > stop) continue;
    parts.push(text.slice(shown, from), make("mark", {}, text.slice(from, to)));
    shown = to;
  }
  return [...parts, text.slice(shown, stop), stop < text.length ? " …" : ""];
}
