// What every kind of board shares: a button for each site, and turning clicks and keys into moves.

import { make, makeSvg } from "../../dom.js";

/** @import { Rules } from "../answers.js" */
/** @import { Move, Position } from "../kernel.js" */

export const SEATS = ["South", "North"];
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @typedef {{ wait: (milliseconds: number) => Promise<boolean>, say: (text: string) => void }} Stage */

/** @param {HTMLElement} element @param {number[]} spot */
export function placeAt(element, [x, y]) {
  element.style.setProperty("--x", String(x));
  element.style.setProperty("--y", String(y));
}

export class Board {
  static site = "a place";
  static thing = "piece";

  /**
   * @param {HTMLElement} element
   * @param {Rules} rules
   * @param {(moves: Move[]) => void} onChoose Given the moves that the clicks can mean.
   */
  constructor(element, rules, onChoose) {
    this.element = element;
    this.rules = rules;
    this.sites = rules.board.sites;
    this.onChoose = onChoose;
    /** @type {Move[]} */
    this.offered = [];
    /** @type {number | undefined} */
    this.selected = undefined;
    this.buttons = this.sites.map((name, site) => {
      const button = make("button", { type: "button", onclick: () => this.click(site) });
      button.dataset.site = name;
      placeAt(button, rules.board.places[site]);
      return button;
    });
    element.replaceChildren(...this.buttons);
    element.className = `board ${rules.board.kind}`;
    element.style.setProperty("--width", String(rules.board.width));
    element.style.setProperty("--height", String(rules.board.height));
    element.setAttribute("role", "group");
    element.ariaLabel = "Board. The arrow keys go from place to place, and Enter chooses.";
    element.onkeydown = (event) => this.press(event);
  }

  /** Lay the board's lines and names under its buttons. @param {number} size Of the names. */
  draw(size) {
    const { width, height, paths, labels } = this.rules.board;
    const drawing = makeSvg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" });
    for (const [kind, d] of Object.entries(paths))
      drawing.append(makeSvg("path", { d, class: kind }));
    for (const [text, x, y] of labels)
      drawing.appendChild(makeSvg("text", { x, y, "font-size": size })).textContent = text;
    this.element.prepend(drawing);
  }

  close() {}

  /** What a side has off the board. @param {Position} position @param {number} side */
  tally({ taken, hand }, side) {
    return `${taken[side]} taken${hand.some(Boolean) ? `, ${hand[side]} in hand` : ""}`;
  }

  /** Let the player choose among these moves. @param {Move[]} moves */
  offer(moves) {
    this.offered = moves;
    this.select(undefined);
  }

  /** @param {number | undefined} selected The piece that has been picked up. */
  select(selected) {
    this.selected = selected;
    for (const [site, button] of this.buttons.entries()) {
      const starts = this.offered.some((move) => move.origin === site);
      const ends = this.movesTo(site).length > 0;
      button.classList.toggle("ready", starts);
      button.classList.toggle("target", ends && selected !== undefined);
      button.classList.toggle("selected", site === selected);
      button.ariaDisabled = String(!starts && !ends);
      button.tabIndex = ends || (starts && (selected ?? site) === site) ? 0 : -1;
    }
  }

  /** The moves that one more click, on this site, would make. @param {number} site */
  movesTo(site) {
    return this.offered.filter(
      ({ origin, target }) => target === site && origin === (this.selected ?? site),
    );
  }

  /** @param {number} site */
  click(site) {
    const moves = this.movesTo(site);
    const canStart = site !== this.selected && this.offered.some((move) => move.origin === site);
    if (moves.length) this.onChoose(moves);
    else this.select(canStart ? site : undefined);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.key === "Escape") this.select(undefined);
    if (!(event.key in ARROWS) || !(event.target instanceof HTMLElement)) return;
    event.preventDefault();
    const [across, down] = ARROWS[event.key];
    const from = event.target.getBoundingClientRect();
    const costs = this.buttons.map((button) => {
      const to = button.getBoundingClientRect();
      const [x, y] = [to.x - from.x, to.y - from.y];
      const ahead = x * across + y * down;
      return ahead > 1 ? ahead + 3 * Math.abs(x * down + y * across) : Infinity;
    });
    const least = Math.min(...costs);
    if (least < Infinity) this.buttons[costs.indexOf(least)].focus();
  }

  /** Show the marks that clauses have put on a site, and give their names. @param {number} site @param {number} bits */
  showMarks(site, bits) {
    const names = this.rules.names.mark.filter((_, slot) => (bits >> slot) & 1);
    this.buttons[site].dataset.marks = names.map((name) => name[0]).join("");
    return names.map((name) => `marked ${name.replaceAll("-", " ")}`);
  }

  /** Put a class on these sites and take it off the rest. @param {string} name @param {number[]} sites */
  flag(name, sites) {
    for (const [site, button] of this.buttons.entries())
      button.classList.toggle(name, sites.includes(site));
  }

  /** The sites of a move's events of some kinds. @param {Position} position @param {string[]} kinds */
  sitesOf(position, ...kinds) {
    return position.events.filter(({ event }) => kinds.includes(event)).map(({ site }) => site);
  }
}
