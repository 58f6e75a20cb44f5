// The search page. Its form is its state, and the address keeps the form and the map's view.

import { all, count, make, one } from "../dom.js";
import { WHOLE_WORLD, WorldMap } from "./map.js";
import { Index, snippet, termsOf } from "./search.js";
import { Timeline, parseYear, spanOf, yearText } from "./timeline.js";

const PAGE_SIZE = 30;

class Finder {
  constructor() {
    /** @type {HTMLFormElement} */
    this.form = one("#filters");
    /** @type {(HTMLInputElement | HTMLSelectElement)[]} */
    this.fields = all("[name]", this.form);
    /** @type {HTMLSelectElement[]} */
    this.menus = all("select", this.form);
    this.index = new Index(HOLDINGS.entries);
    this.map = new WorldMap(
      (place) => this.choose({ place }),
      () => this.remember(),
    );
    this.timeline = new Timeline((since, until) =>
      this.choose({ since: yearText(since), until: yearText(until) }),
    );
    /** @type {Entry[]} */
    this.found = [];

    for (const menu of this.menus) {
      const values = [...new Set(HOLDINGS.entries.flatMap((entry) => entry.facets[menu.name]))];
      menu.append(
        new Option("Any", ""),
        ...values.sort(new Intl.Collator("en").compare).map((v) => new Option(v, v)),
      );
    }
    this.form.onsubmit = (event) => event.preventDefault();
    this.form.oninput = () => this.choose({});
    one("#more").onclick = () => this.listMore();
    addEventListener("hashchange", () => this.recall());
    addEventListener("resize", () => this.timeline.show(this.found, ...this.period));
    this.recall();
  }

  /** @param {string} name @returns {HTMLInputElement} */
  field(name) {
    return one(`[name=${name}]`, this.form);
  }

  /** @returns {[number, number]} */
  get period() {
    const [since, until] = ["since", "until"].map((name) => {
      const field = this.field(name);
      const year = parseYear(field.value);
      field.ariaInvalid = String(year === undefined && field.value !== "");
      return year;
    });
    return [since ?? -Infinity, until ?? Infinity];
  }

  recall() {
    const parts = new URLSearchParams(location.hash.slice(1));
    for (const field of this.fields) {
      const value = parts.get(field.name) ?? "";
      field.value = value;
      // An address may ask for something that this edition has none of. Then nothing is found.
      if (field instanceof HTMLSelectElement && field.value !== value)
        field.add(new Option(value, value, false, true));
    }
    this.update();
    const [x, y, zoom] = (parts.get("map") ?? "").split(",").map(Number);
    if (zoom && Number.isFinite(x + y)) this.map.look({ x, y, zoom });
    else if (location.hash.length > 1) this.map.fit();
    else this.map.look(WHOLE_WORLD);
  }

  /** @param {Record<string, string>} values */
  choose(values) {
    for (const [name, value] of Object.entries(values)) this.field(name).value = value;
    this.update();
    this.remember();
  }

  /** Browsers limit how often the address may change, so this waits for a pause. */
  remember() {
    clearTimeout(this.pending);
    this.pending = setTimeout(() => {
      const parts = new URLSearchParams(
        this.fields.filter((f) => f.value).map((f) => [f.name, f.value]),
      );
      const { x, y, zoom } = this.map.view;
      if (parts.size || zoom > 1)
        parts.set("map", [x, y, zoom].map((each) => Number(each.toFixed(2))).join());
      history.replaceState(null, "", `#${String(parts).replaceAll("%2C", ",")}`);
    }, 120);
  }

  update() {
    const [since, until] = this.period;
    const place = this.field("place").value;
    const chosen = this.menus.filter((menu) => menu.value).map(({ name, value }) => [name, value]);
    const dated = Number.isFinite(since) || Number.isFinite(until);
    this.found = this.index.search(termsOf(this.field("q").value)).filter((entry) => {
      const span = dated ? spanOf(entry) : undefined;
      if (dated && !(span && span[1] >= since && span[0] <= until)) return false;
      return (
        (!place || entry.places.includes(place)) &&
        chosen.every(([name, value]) => entry.facets[name].includes(value))
      );
    });

    const heading = one("#found");
    heading.replaceChildren(count(this.found.length, "record"));
    if (Object.hasOwn(HOLDINGS.places, place)) {
      const anywhere = make(
        "button",
        { type: "button", onclick: () => this.choose({ place: "" }) },
        "Anywhere",
      );
      heading.append(
        " at ",
        make("a", { href: `places/${place}.html` }, HOLDINGS.places[place].name),
        " ",
        anywhere,
      );
    }
    one("#results").replaceChildren();
    this.listMore();
    this.map.show(this.found);
    this.timeline.show(this.found, since, until);
    const unplaced = this.found.filter(
      ({ places }) => !places.some((id) => this.map.shapes.has(id)),
    ).length;
    const undated = this.found.filter((entry) => !spanOf(entry)).length;
    const missing = [
      unplaced && `Not on the map: ${count(unplaced, "record")}.`,
      undated && `Undated: ${count(undated, "record")}.`,
    ];
    one("#unplaced").textContent = ["Click a place or a bar to keep only its records.", ...missing]
      .filter(Boolean)
      .join(" ");
  }

  listMore() {
    const list = one("#results");
    const terms = termsOf(this.field("q").value);
    for (const entry of this.found.slice(list.children.length, list.children.length + PAGE_SIZE)) {
      const link = make("a", { href: `records/${entry.id}.html` }, entry.game || entry.id);
      const caption = make(
        "span",
        { className: "aside" },
        [entry.id, entry.caption].filter(Boolean).join(" · "),
      );
      list.append(make("li", {}, link, " ", caption, make("p", {}, ...snippet(entry.text, terms))));
    }
    one("#more").hidden = list.children.length === this.found.length;
  }
}

new Finder();
