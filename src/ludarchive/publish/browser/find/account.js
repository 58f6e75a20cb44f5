// The search in words: how much it found, what narrows it, and what seems to be typed amiss.

import { count, make, one } from "../dom.js";
import { areaText } from "./area.js";
import { parsePeriod, periodText, spanOf, yearText } from "./periods.js";

/** @import { Filters, Values } from "./filters.js" */
/** @import { Period } from "./periods.js" */
/** @import { Places } from "./places.js" */

/** @param {Period} period @returns {Values} */
export function valuesOf([since, until]) {
  return { since: yearText(since), until: yearText(until) };
}

export class Account {
  /** @param {Filters} filters @param {Places} places @param {(values: Values) => void} choose */
  constructor(filters, places, choose) {
    this.filters = filters;
    this.places = places;
    this.choose = choose;
  }

  /** @param {Entry[]} found */
  show(found) {
    const { place } = this.filters.values;
    const heading = one("#found");
    heading.replaceChildren(count(found.length, "record"));
    if (Object.hasOwn(HOLDINGS.places, place)) {
      const link = make("a", { href: `places/${place}.html` }, HOLDINGS.places[place].name);
      heading.append(" in ", link);
    }
    one("#chosen").replaceChildren(...this.chips());
    one("#advice").replaceChildren(...this.advice(found));

    const unplaced = found.filter(
      ({ places }) => !places.some((id) => this.places.markers.has(id)),
    );
    const undated = found.filter((entry) => !spanOf(entry));
    one("#unplaced").textContent = [
      unplaced.length ? `Not on the map: ${count(unplaced.length, "record")}.` : "",
      undated.length ? `Undated: ${count(undated.length, "record")}.` : "",
    ].join(" ");
  }

  /** Each undoes a choice that was made on the map or the timeline. */
  *chips() {
    const { area, period, values } = this.filters;
    /** @param {string} text @param {Values} without */
    const chip = (text, without) => {
      const button = this.button(text, without, "chip");
      button.setAttribute("aria-label", `Remove the filter: ${text}`);
      return button;
    };
    if (values.place) yield chip("This place only", { place: "" });
    if (area) yield chip(areaText(area), { area: "" });
    if (period.some(Number.isFinite)) yield chip(periodText(period), { since: "", until: "" });
    const emptied = Object.fromEntries(Object.keys(values).map((name) => [name, ""]));
    if (Object.values(values).some(Boolean)) yield this.button("Clear all", emptied);
  }

  /** @param {Entry[]} found */
  *advice(found) {
    const { period, values } = this.filters;
    /** @param {(string | Node)[]} parts */
    const notice = (...parts) => make("p", { className: "notice" }, ...parts);
    for (const name of ["since", "until"]) {
      const unread = values[name].trim() !== "" && !parsePeriod(values[name]);
      one(`[name=${name}]`).setAttribute("aria-invalid", String(unread));
      if (unread)
        yield notice(
          `“${values[name]}” is not read as a year, and is left out. `,
          "Write 1977, 1970s, 2,500 BCE or 5th century BCE.",
        );
    }
    if (period[0] > period[1])
      yield notice(
        `The period is reversed: ${yearText(period[0])} comes after ${yearText(period[1])}. `,
        period[1] < 0 && period[0] < 0 ? "Years BCE count down. " : "",
        this.button("Swap them", { since: values.until, until: values.since }),
      );
    const typed = parsePeriod(values.q);
    if (typed && (!found.length || !/^\s*\d{1,3}\s*$/.test(values.q)))
      yield notice(
        "The search looks at words, not at dates. ",
        this.button(`Show the records from ${periodText(typed)}`, { q: "", ...valuesOf(typed) }),
      );
  }

  /** It goes once it is pressed, so it hands the focus on. @param {string} text @param {Values} values */
  button(text, values, className = "plain") {
    const onclick = () => {
      this.choose(values);
      one("#found").focus({ preventScroll: true });
    };
    return make("button", { type: "button", className, onclick }, text);
  }
}
