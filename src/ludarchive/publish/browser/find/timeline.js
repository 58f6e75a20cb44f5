// How many of the records found overlap each period. A bar, or a span of bars, can be chosen.

import { count, makeSvg, one } from "../dom.js";
import { periodText, spanOf, yearText } from "./periods.js";
import { followFocus, label, makeButton, offer } from "./roving.js";

/** @import { Period } from "./periods.js" */
/** @typedef {{ period: Period, records: number, number: number }} Bar Its number counts from year 0. */

const BAR_YEARS = [1, 2, 5, 10, 25, 50, 100, 250, 500, 1000, 5000];
const TALLEST = 62; // pixels

export class Timeline {
  /** @param {(period: Period) => void} onPick */
  constructor(onPick) {
    /** @type {SVGSVGElement} */
    this.svg = one("#timeline");
    this.onPick = onPick;
    /** @type {Bar[]} */
    this.bars = [];
    /** @type {SVGElement[]} */
    this.shapes = [];
    /** @type {number | undefined} The bar at which a selection began. */
    this.anchor = undefined;
    followFocus(this.svg);
    this.listenToPointer();
    this.listenToKeys();
  }

  /** @param {Entry[]} entries @param {Period} period */
  show(entries, period) {
    const [width, focused] = [this.svg.clientWidth, this.svg.contains(document.activeElement)];
    const spans = entries.map(spanOf).filter((span) => span !== undefined);
    const { bars, years } = barsOf(spans, period, width / 11);
    const [most, step] = [Math.max(...bars.map((bar) => bar.records)), width / bars.length];
    const labelEvery =
      [1, 2, 4, 5, 10, 20].find((each) => each * step > 70 && (each !== 4 || years % 25 === 0)) ??
      20;
    this.bars = bars;
    this.anchor = undefined;
    this.shapes = bars.map((bar, index) => shapeOf(bar, index * step, step, most));
    const ticks = bars.flatMap((bar, index) =>
      bar.number % labelEvery === 0 && index * step < width - 50 ? tickOf(bar, index * step) : [],
    );
    this.svg.replaceChildren(...this.shapes, ...ticks);
    offer(this.svg, this.shapes[0]);
    if (focused) this.shapes[0]?.focus({ preventScroll: true });
  }

  /** Mark the bars from the anchor to this one, and give their period. @param {number} index @returns {Period} */
  selectTo(index) {
    const [from, to] = [index, this.anchor ?? index].sort((a, b) => a - b);
    const marked = this.anchor !== undefined;
    for (const [n, shape] of this.shapes.entries())
      shape.classList.toggle("selected", marked && n >= from && n <= to);
    return [this.bars[from].period[0], this.bars[to].period[1]];
  }

  cancel() {
    this.anchor = undefined;
    if (this.bars.length) this.selectTo(0);
  }

  /** @param {number} index */
  clamp(index) {
    return Math.min(Math.max(index, 0), this.bars.length - 1);
  }

  listenToPointer() {
    const { svg } = this;
    /** @param {PointerEvent} event */
    const barAt = ({ clientX }) => {
      const { left, width } = svg.getBoundingClientRect();
      return this.clamp(Math.floor(((clientX - left) / width) * this.bars.length));
    };
    svg.onpointerdown = (event) => {
      if (event.button || !this.bars.length) return;
      svg.setPointerCapture(event.pointerId);
      this.selectTo((this.anchor = barAt(event)));
    };
    svg.onpointermove = (event) =>
      svg.hasPointerCapture(event.pointerId) && this.selectTo(barAt(event));
    svg.onpointerup = (event) =>
      this.anchor === undefined || this.onPick(this.selectTo(barAt(event)));
    svg.onpointercancel = () => this.cancel();
  }

  listenToKeys() {
    this.svg.onkeydown = (event) => {
      const at = this.shapes.findIndex((shape) => shape === event.target);
      /** @type {Record<string, number>} */
      const goals = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: Infinity };
      if (at < 0 || event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key in goals) {
        const next = this.clamp(goals[event.key]);
        this.anchor = event.shiftKey ? (this.anchor ?? at) : undefined;
        this.shapes[next].focus();
        const period = this.selectTo(next);
        if (event.shiftKey) one("#pointed").textContent = periodText(period);
      } else if (event.key === "Enter" || event.key === " ") this.onPick(this.selectTo(at));
      else if (event.key === "Escape") this.cancel();
      else return;
      event.preventDefault();
    };
  }
}

/**
 * The bars at either end are cut short at the period, so that choosing one never widens it.
 * @param {Period[]} spans @param {Period} period @param {number} room How many bars would fit.
 */
function barsOf(spans, [since, until], room) {
  const earliest = Math.max(since, Math.min(...spans.map(([start]) => start)));
  const latest = Math.min(until, Math.max(...spans.map(([, end]) => end)));
  const years = BAR_YEARS.find((each) => (latest - earliest) / each < room) ?? 25000;
  /** @type {Bar[]} */
  const bars = [];
  for (let number = Math.floor(earliest / years); number <= latest / years; number++) {
    const start = Math.max(number * years || 1, since);
    const end = Math.min((number + 1) * years - 1, until);
    const records = spans.filter((span) => span[1] >= start && span[0] <= end).length;
    if (start <= end) bars.push({ period: [start, end], records, number });
  }
  return { bars, years };
}

/** @param {Bar} bar @param {number} x @param {number} width @param {number} most */
function shapeOf({ period, records }, x, width, most) {
  const height = records && 2 + (TALLEST * records) / most;
  const shape = makeButton("g", { "data-records": records });
  label(shape, `${periodText(period)}: ${count(records, "record")}`);
  shape.append(
    makeSvg("rect", { class: "reach", x, y: 1, width, height: TALLEST + 3 }),
    makeSvg("rect", { x, y: TALLEST + 4 - height, width: Math.max(width - 1, 1), height }),
  );
  return shape;
}

/** @param {Bar} bar @param {number} x */
function tickOf({ period }, x) {
  const text = makeSvg("text", { x: x + 3, y: TALLEST + 19, "aria-hidden": "true" });
  text.textContent = yearText(period[0]);
  return [makeSvg("path", { d: `M${x} ${TALLEST + 4}v16` }), text];
}
