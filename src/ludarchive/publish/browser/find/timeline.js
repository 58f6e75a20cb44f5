// How many of the records found overlap each period. Years are historical: -116 is 116 BCE.

import { count, makeSvg, one } from "../dom.js";

const BAR_YEARS = [1, 2, 5, 10, 25, 50, 100, 250, 500, 1000, 5000];
const TALLEST = 62; // pixels

/** @param {number} year */
export function yearText(year) {
  return year < 0 ? `${-year} BCE` : year < 1000 ? `${Math.max(year, 1)} CE` : String(year);
}

/** From “1977”, “116 BCE” or “-116”. @param {string} text */
export function parseYear(text) {
  const match = /^\s*(?:AD\s*)?([-−]?)(\d{1,5})\s*(B\.?C\.?E?\.?|C\.?E\.?|A\.?D\.?)?\s*$/i.exec(
    text,
  );
  return match ? Number(match[2]) * (match[1] || /^b/i.test(match[3] ?? "") ? -1 : 1) : undefined;
}

/** A record with only one end of its span is taken to lie at that end. @param {Entry} entry */
export function spanOf(entry) {
  const years = entry.years.filter((year) => year !== null);
  return years.length ? [Math.min(...years), Math.max(...years)] : undefined;
}

export class Timeline {
  /** @param {(since: number, until: number) => void} onPick */
  constructor(onPick) {
    /** @type {SVGSVGElement} */
    this.svg = one("#timeline");
    this.onPick = onPick;
  }

  /** @param {Entry[]} entries @param {number} since @param {number} until */
  show(entries, since, until) {
    const spans = entries.map(spanOf).filter((span) => span !== undefined);
    this.svg.replaceChildren();
    if (!spans.length) return;
    const earliest = Math.max(
      since,
      spans.reduce((least, [start]) => Math.min(least, start), Infinity),
    );
    const latest = Math.min(
      until,
      spans.reduce((most, [, end]) => Math.max(most, end), -Infinity),
    );
    const width = this.svg.clientWidth;
    const years = BAR_YEARS.find((each) => (latest - earliest) / each < width / 11) ?? 25000;
    const first = Math.floor(earliest / years);
    const counts = Array(Math.max(Math.floor(latest / years) - first + 1, 0)).fill(0);
    for (const [start, end] of spans) {
      const last = Math.min(Math.floor(end / years) - first, counts.length - 1);
      for (let bar = Math.max(Math.floor(start / years) - first, 0); bar <= last; bar++)
        counts[bar]++;
    }

    const [most, step] = [Math.max(...counts), width / counts.length];
    const labelEvery =
      [1, 2, 4, 5, 10, 20].find((each) => each * step > 70 && (each !== 4 || years % 25 === 0)) ??
      20;
    for (const [bar, records] of counts.entries()) {
      const [start, end] = [(first + bar) * years || 1, (first + bar + 1) * years - 1];
      const [x, height] = [bar * step, records && 2 + (TALLEST * records) / most];
      const group = makeSvg("g", { "data-records": records });
      const title = makeSvg("title", {});
      title.textContent = `${yearText(start)} to ${yearText(end)}: ${count(records, "record")}`;
      group.append(
        title,
        makeSvg("rect", { class: "reach", x, y: 0, width: step, height: TALLEST + 4 }),
        makeSvg("rect", { x, y: TALLEST + 4 - height, width: Math.max(step - 1, 1), height }),
      );
      group.onclick = () => this.onPick(start, Math.max(start, end));
      this.svg.append(group);
      if ((first + bar) % labelEvery === 0 && x < width - 50) {
        const tick = makeSvg("path", { d: `M${x} ${TALLEST + 4}v16` });
        const label = makeSvg("text", { x: x + 3, y: TALLEST + 19 });
        label.textContent = yearText(start);
        this.svg.append(tick, label);
      }
    }
  }
}
