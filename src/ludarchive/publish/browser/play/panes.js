// Getting about the page: the bar that turns from pane to pane on a phone, and going to a part.

import { all, one } from "../dom.js";

/** @import { State, Store } from "./store.js" */

const CLEARANCE = 40; // pixels above what is brought into view

/** Bring something into view inside its own pane, without moving the page. @param {HTMLElement} [element] */
export function reveal(element) {
  const pane = element?.closest(".pane");
  if (!element || !pane) return;
  const [inner, outer] = [element, pane].map((each) => each.getBoundingClientRect());
  const top = outer.top + (pane.querySelector(".pane-head")?.clientHeight ?? 0);
  const bottom = Math.min(outer.bottom, innerHeight);
  if (inner.top >= top && inner.bottom <= bottom) return;
  const spare = Math.max(0, Math.min(CLEARANCE, bottom - top - inner.height));
  pane.scrollBy({ top: inner.top - top - spare });
}

/** Open whatever folds a part of the page away. @param {Element | null} part */
export function unfold(part) {
  for (let each = part; each; each = each.parentElement) {
    if (each instanceof HTMLDetailsElement) each.open = true;
  }
}

/** Bring a part of the page into view, and give it the keyboard. @param {HTMLElement} part */
export function goTo(part) {
  unfold(part.matches(".brief") ? part.firstElementChild : part);
  const pane = part.closest(".pane");
  (pane ?? part).scrollIntoView({ inline: "start" });
  if (part !== pane) reveal(part);
  else if (pane.id === "board-pane") pane.scrollTo({ top: 0 });
  if (part.tabIndex < 0) part.tabIndex = -1;
  part.focus({ preventScroll: true });
}

export class Panes {
  /** @param {Store} store */
  constructor(store) {
    this.element = one("#panes");
    this.links = all(".pane-bar a");
    this.element.onscroll = () => {
      if (this.inView !== store.state.pane) store.set({ pane: this.inView });
    };
    addEventListener("scroll", () => this.markBar());
    // Paper has no folds.
    addEventListener("beforeprint", () => all("details.fold").forEach(unfold));
  }

  get inView() {
    return Math.round(this.element.scrollLeft / this.element.clientWidth);
  }

  /** @param {State} state @param {boolean} turn Whether to turn to its pane, as after Back. */
  show({ pane }, turn) {
    if (turn) this.element.scrollTo({ left: pane * this.element.clientWidth });
    this.markBar();
  }

  /** Its last link leads under the panes. */
  markBar() {
    const under = this.element.getBoundingClientRect().bottom < innerHeight / 2;
    const current = this.links.at(under ? -1 : this.inView);
    for (const link of this.links) link.ariaCurrent = String(link === current);
  }
}
