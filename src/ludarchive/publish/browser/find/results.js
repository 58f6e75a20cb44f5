// The list of the records found, each with the words that found it.

import { all, make, one } from "../dom.js";
import { fold, hits } from "./search.js";

const PAGE_SIZE = 30;
const SNIPPET = 90; // characters on each side of what was found

/** @typedef {{ listed: number, scroll: number, focused: number }} Bookmark The reader's place. */

export class Results {
  constructor() {
    this.list = one("#results");
    /** @type {Entry[]} */
    this.found = [];
    /** @type {RegExp[]} */
    this.terms = [];
    one("#more").onclick = () => {
      const { length } = this.list.children;
      this.listUpTo(length + PAGE_SIZE);
      this.links[length].focus();
    };
  }

  get links() {
    return all("li > a", this.list);
  }

  /** @param {Entry[]} found @param {RegExp[]} terms */
  show(found, terms) {
    [this.found, this.terms] = [found, terms];
    this.list.replaceChildren();
    this.listUpTo(PAGE_SIZE);
  }

  /** @param {number} length */
  listUpTo(length) {
    const more = this.found.slice(this.list.children.length, length);
    this.list.append(...more.map((entry) => itemOf(entry, this.terms)));
    one("#more").hidden = this.list.children.length === this.found.length;
  }

  /** @returns {Bookmark} */
  bookmark() {
    const focused = this.links.findIndex((link) => link === document.activeElement);
    return { listed: this.list.children.length, scroll: scrollY, focused };
  }

  /** @param {Bookmark} bookmark */
  returnTo({ listed, scroll, focused }) {
    this.listUpTo(listed);
    this.links[focused]?.focus({ preventScroll: true });
    scrollTo({ top: scroll, behavior: "instant" });
  }
}

/** @param {Entry} entry @param {RegExp[]} terms */
function itemOf(entry, terms) {
  const link = make("a", { href: `records/${entry.id}.html` }, entry.game || entry.id);
  const atPoints = entry.places.every((id) => HOLDINGS.places[id].point);
  const countries = atPoints ? entry.facets.country.join(", ") : "";
  const caption = [entry.id, entry.caption, countries && `${countries} (today)`].filter(Boolean);
  const own = spansIn(entry.text, terms);
  const item = make("li", {}, link, " ", make("span", { className: "aside" }, caption.join(" · ")));
  item.append(make("p", {}, ...snippet(entry.text, own.flat())));

  const description = HOLDINGS.descriptions[entry.game];
  const unseen = terms.filter(
    (term, n) => !own[n].length && !hits(fold(entry.names), term, 1).length,
  );
  const spans = spansIn(description, unseen).flat();
  if (spans.length)
    item.append(
      make("p", { className: "about" }, "About the game: ", ...snippet(description, spans)),
    );
  return item;
}

/** Where each term stands in a text. @param {string} text @param {RegExp[]} terms */
function spansIn(text, terms) {
  // Folding may change a text's length, so note where each folded character came from.
  /** @type {number[]} */
  const origins = [];
  let folded = "";
  for (let at = 0; at < text.length && terms.length; at++) {
    folded += text[at] < "\x80" ? text[at].toLowerCase() : fold(text[at]);
    while (origins.length < folded.length) origins.push(at);
  }
  origins.push(text.length);
  return terms.map((term) => hits(folded, term, 5).map((span) => span.map((at) => origins[at])));
}

/** Part of a text around the first of some spans, which are marked. @param {string} text @param {number[][]} spans */
function snippet(text, spans) {
  spans.sort((a, b) => a[0] - b[0]);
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
