// The form of the search page: its values, and the test that they put to each record.

import { all, make, one } from "../dom.js";
import { parseArea } from "./area.js";
import { parsePeriod, spanOf } from "./periods.js";

/** @import { Period } from "./periods.js" */
/** @import { Places } from "./places.js" */
/** @typedef {Record<string, string>} Values By the names of their fields. */

export class Filters {
  constructor() {
    /** @type {(HTMLInputElement | HTMLSelectElement)[]} */
    this.fields = all(".finder [name]");
    /** @type {HTMLSelectElement[]} */
    this.menus = all("[data-facet]");
    const { compare } = new Intl.Collator("en");
    for (const menu of this.menus) {
      const values = new Set(HOLDINGS.entries.flatMap((entry) => entry.facets[menu.name]));
      const labels = menu.name === "source" ? HOLDINGS.sources : undefined;
      const options = [...values].map((value) => new Option(labels?.[value] ?? value, value));
      menu.append(new Option("Any", ""), ...options.sort((a, b) => compare(a.text, b.text)));
    }
    const asked = HOLDINGS.questions.filter(({ answers }) => answers.length);
    const groups = asked.map(({ ask, answers }) => {
      const options = answers.map(([id, says]) => new Option(`${says} · ${ask}`, id));
      return make("optgroup", { label: ask }, ...options);
    });
    one("[name=answer]").append(new Option("Any", ""), ...groups);
    /** The records that attest each answer. */
    this.attesting = new Map(
      asked.flatMap(({ answers }) => answers.map(([id, , records]) => [id, new Set(records)])),
    );
    one("#filters").onsubmit = (event) => event.preventDefault();
  }

  /** @returns {Values} */
  get values() {
    return Object.fromEntries(this.fields.map(({ name, value }) => [name, value]));
  }

  /** A field that is not given is emptied. */
  set values(values) {
    for (const field of this.fields) {
      const value = values[field.name] ?? "";
      if (field.value !== value) field.value = value;
      // An address may ask for something that this edition has none of. Then nothing is found.
      if (field instanceof HTMLSelectElement && field.value !== value) {
        if (field.name !== "sort") field.add(new Option(value, value, false, true));
        else field.value = "";
      }
    }
  }

  /** An end that is empty, or cannot be read, is open. @returns {Period} */
  get period() {
    const { since, until } = this.values;
    return [parsePeriod(since)?.[0] ?? -Infinity, parsePeriod(until)?.[1] ?? Infinity];
  }

  get area() {
    return parseArea(this.values.area);
  }

  /** @param {Places} places @returns {(entry: Entry) => boolean} */
  test(places) {
    const { area, period, values } = this;
    const [since, until] = period;
    const { answer, place } = values;
    const facets = this.menus.map(({ name }) => name).filter((name) => values[name]);
    const inArea = area && places.within(area);
    /** @param {Period | undefined} span */
    const overlaps = (span) => span && since <= until && span[1] >= since && span[0] <= until;
    return (entry) =>
      Boolean(!period.some(Number.isFinite) || overlaps(spanOf(entry))) &&
      (!place || entry.places.includes(place) || entry.within.includes(place)) &&
      (!inArea || entry.places.some((id) => inArea.has(id))) &&
      (!answer || Boolean(this.attesting.get(answer)?.has(entry.id))) &&
      facets.every((name) => entry.facets[name].includes(values[name]));
  }
}
