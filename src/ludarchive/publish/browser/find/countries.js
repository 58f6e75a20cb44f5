// What lies under the places: the sea, the land, and today's borders and names.

import { makeSvg } from "../dom.js";
import { densePath, path } from "./projection.js";

/** @import { Frame } from "./projection.js" */

const TYPE_SIZE = 10.5; // pixels
const LETTER_WIDTH = 0.55; // of the type's size, on average

export class Countries {
  constructor() {
    const { land, countries } = WORLD.objects;
    const borders = topojson.mesh(WORLD, countries, (/** @type {object[]} */ ...sides) => {
      return sides[0] !== sides[1];
    });
    this.names = makeSvg("g", { class: "names" });
    this.layer = makeSvg("g", { class: "world", "aria-hidden": "true" });
    this.layer.append(
      makeSvg("path", { class: "sea", d: path({ type: "Sphere" }) }),
      makeSvg("path", { class: "land", d: densePath(topojson.feature(WORLD, land)) }),
      makeSvg("path", { class: "borders", d: densePath(borders) }),
      this.names,
    );
    /** @type {ReturnType<typeof labelOf>[]} */
    this.labels = topojson.feature(WORLD, countries).features.map(labelOf);
    this.labels.sort((a, b) => b.size - a.size);
  }

  /**
   * Name the countries that are large enough on the screen, where no other name is in the way.
   * @param {Frame} frame @param {number} pixels The map's width on the screen.
   */
  name(frame, pixels) {
    const height = (TYPE_SIZE * frame.width) / (pixels || 1);
    const closeUp = frame.width < 60;
    /** @type {{ x: number, y: number, reach: number }[]} */
    const placed = [];
    const texts = this.labels.flatMap(({ name, x, y, size }) => {
      const reach = (name.length * LETTER_WIDTH * height) / 2;
      const inView =
        x > frame.x && x < frame.x + frame.width && y > frame.y && y < frame.y + frame.height;
      const crowded = () =>
        placed.some(
          (it) => Math.abs(it.x - x) < it.reach + reach && Math.abs(it.y - y) < 1.3 * height,
        );
      if (!inView || (size < reach && !closeUp) || crowded()) return [];
      placed.push({ x, y, reach });
      // Scaled, since browsers draw tiny type badly, or not at all.
      const transform = `translate(${x} ${y}) scale(${height / TYPE_SIZE})`;
      const text = makeSvg("text", { transform, "font-size": TYPE_SIZE });
      text.textContent = name;
      return text;
    });
    this.names.replaceChildren(...texts);
  }
}

/** A country is named on its largest part. @param {any} country */
function labelOf({ geometry: { type, coordinates }, properties }) {
  /** @type {number[][][][]} */
  const parts = type === "Polygon" ? [coordinates] : coordinates;
  const longest = Math.max(...parts.map(([edge]) => edge.length));
  const { polygon, area } = parts
    .filter(([edge]) => edge.length > longest / 4) // its islets need no measuring
    .map((rings) => ({ type: "Polygon", coordinates: rings }))
    .map((polygon) => ({ polygon, area: densePath.area(polygon) }))
    .reduce((largest, each) => (each.area > largest.area ? each : largest));
  const [x, y] = densePath.centroid(polygon);
  return { name: String(properties.name), x, y, size: Math.sqrt(area) };
}
