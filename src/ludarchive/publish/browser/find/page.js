// The search page. Each change of its filters is a step in the history, and all else is drawn from them.

import { one } from "../dom.js";
import { Account, valuesOf } from "./account.js";
import { addressOf, namesAPart, readAddress } from "./address.js";
import { Filters } from "./filters.js";
import { WHOLE_WORLD, WorldMap } from "./map.js";
import { Results } from "./results.js";
import { Index, inOrder, termsOf } from "./search.js";
import { Timeline } from "./timeline.js";

/** @import { Values } from "./filters.js" */

const PAUSE = 150; // milliseconds; browsers limit how often the history may be written

class Finder {
  constructor() {
    this.filters = new Filters();
    this.index = new Index(HOLDINGS.entries);
    this.results = new Results();
    this.map = new WorldMap(
      (choice) => this.choose(choice),
      () => this.rememberSoon(),
    );
    this.timeline = new Timeline((period) => this.choose(valuesOf(period)));
    this.account = new Account(this.filters, this.map.places, (values) => this.choose(values));
    /** The field that is being typed in. All that is typed there at one go is one step. */
    this.typingIn = "";

    const typedEarly = Object.entries(this.filters.values).filter(([, value]) => value);
    history.scrollRestoration = "manual";
    this.recall();
    if (typedEarly.some(([name, value]) => this.filters.values[name] !== value))
      this.choose(Object.fromEntries(typedEarly));
    this.listen();
  }

  listen() {
    const page = one(".finder");
    page.oninput = ({ target }) => {
      const { name, tagName } = /** @type {HTMLInputElement} */ (target);
      this.step(tagName === "INPUT" ? name : "", name === "country" || name === "region");
    };
    page.onchange = () => (this.typingIn = "");
    page.onclick = () => this.remember();
    one(".skip").onclick = (event) => {
      event.preventDefault();
      Object.assign(one("#main"), { tabIndex: -1 }).focus();
    };
    addEventListener("scroll", () => this.rememberSoon());
    addEventListener("popstate", () => (namesAPart() ? this.remember() : this.recall()));
    addEventListener("resize", () => {
      this.map.look(this.map.view);
      this.timeline.show(this.results.found, this.filters.period);
    });
  }

  /** Draw the page from the address, and go back to where the reader was. */
  recall() {
    clearTimeout(this.pending);
    const [{ values, view }, bookmark] = [readAddress(), history.state];
    this.typingIn = "";
    this.filters.values = values;
    this.draw();
    this.map.look(view ?? (Object.keys(values).length ? this.map.fitted() : WHOLE_WORLD));
    if (!bookmark) return;
    this.results.returnTo(bookmark);
    // The lines move once the type has loaded.
    if (document.fonts.status === "loading")
      document.fonts.ready.then(() => this.results.returnTo(bookmark));
  }

  /** @param {Values} values */
  choose(values) {
    this.remember();
    this.filters.values = { ...this.filters.values, ...values };
    this.step();
  }

  /** Follow a change of the filters. @param {string} typingIn @param {boolean} refit */
  step(typingIn = "", refit = false) {
    clearTimeout(this.pending);
    const goesOn = typingIn && typingIn === this.typingIn;
    this.typingIn = typingIn;
    this.draw();
    const { values } = this.filters;
    if (!Object.values(values).some(Boolean) && !typingIn) this.map.look(WHOLE_WORLD);
    else if (refit) this.map.look(this.map.fitted());
    const address = addressOf(values, this.map.view);
    const write = goesOn || address === (location.hash || "#") ? "replaceState" : "pushState";
    history[write](this.results.bookmark(), "", address);
  }

  /** Note the map's view and the reader's place, within the present step. */
  remember() {
    clearTimeout(this.pending);
    history.replaceState(
      this.results.bookmark(),
      "",
      addressOf(this.filters.values, this.map.view),
    );
  }

  rememberSoon() {
    clearTimeout(this.pending);
    this.pending = setTimeout(() => this.remember(), PAUSE);
  }

  draw() {
    const { filters, map } = this;
    const { q, place, sort } = filters.values;
    const terms = termsOf(q);
    const found = inOrder(this.index.search(terms).filter(filters.test(map.places)), sort);
    this.results.show(found, terms);
    this.account.show(found);
    map.show(found, place, filters.area);
    this.timeline.show(found, filters.period);
  }
}

new Finder();
