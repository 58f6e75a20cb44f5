// The archive's points and regions on the map, and the way from one to the next by keyboard.

import { count, makeSvg } from "../dom.js";
import { holds } from "./area.js";
import { path, project } from "./projection.js";
import { label, makeButton, offer } from "./roving.js";

/** @import { Area } from "./area.js" */
/** @typedef {{ id: string, shape: SVGElement, centre: number[], size: number, x: number, y: number }} Marker */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Places {
  constructor() {
    const markers = Object.entries(HOLDINGS.places).flatMap(
      ([id, place]) => markerOf(id, place) ?? [],
    );
    /** From west to east. */
    this.markers = new Map(markers.sort((a, b) => a.x - b.x).map((each) => [each.id, each]));
    /** @type {Marker[]} */
    this.shown = [];
    this.layer = makeSvg("g", {});
    // The smallest regions go on top of the others, and points on top of them all.
    this.layer.append(...markers.sort((a, b) => b.size - a.size).map((each) => each.shape));
  }

  /** @param {Entry[]} entries @param {string} chosen A place that is shown even with no record. */
  show(entries, chosen) {
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const id of entries.flatMap((entry) => entry.places))
      counts.set(id, (counts.get(id) ?? 0) + 1);
    for (const { id, shape, size } of this.markers.values()) {
      const records = counts.get(id) ?? 0;
      shape.classList.toggle("chosen", id === chosen);
      if (shape.dataset.records === String(records)) continue;
      shape.dataset.records = String(records);
      shape.style.setProperty("--size", `${4.5 + 1.2 * Math.sqrt(records)}px`);
      label(
        shape,
        `${HOLDINGS.places[id].name}: ${size ? "named in " : ""}${count(records, "record")}`,
      );
    }
    this.shown = [...this.markers.values()].filter(({ id }) => counts.has(id) || id === chosen);
    if (!this.shown.some(({ shape }) => shape.tabIndex === 0))
      offer(this.layer, this.shown[0]?.shape);
  }

  /** The ids of the points in an area, and of the regions whose centres are. @param {Area} area */
  within(area) {
    const inside = [...this.markers.values()].filter(({ centre }) => holds(area, centre));
    return new Set(inside.map(({ id }) => id));
  }

  /** Where a key leads from a place, or nothing if it is not one that moves. @param {Marker} from @param {string} key */
  next(from, key) {
    const { shown } = this;
    if (key in ARROWS) return nearest(from, ARROWS[key], shown);
    const at = shown.indexOf(from);
    return shown.at(
      { PageUp: at - 1, PageDown: (at + 1) % shown.length, Home: 0, End: -1 }[key] ?? Infinity,
    );
  }
}

/** A step to the side counts for more than one ahead. @param {Marker} from @param {number[]} way @param {Marker[]} among */
function nearest(from, [right, down], among) {
  let [best, least] = [from, Infinity];
  for (const each of among) {
    const [x, y] = [each.x - from.x, each.y - from.y];
    const [ahead, aside] = [x * right + y * down, Math.abs(x * down - y * right)];
    if (ahead > 0 && ahead + 2 * aside < least) [best, least] = [each, ahead + 2 * aside];
  }
  return best;
}

/** @param {string} id @param {Place} place @returns {Marker | undefined} */
function markerOf(id, { point, polygons }) {
  const region = polygons && regionOf(polygons);
  const centre = point ? [point[1], point[0]] : region && d3.geoCentroid(region);
  if (!centre) return undefined;
  const [x, y] = project(centre);
  const look = point
    ? { class: "spot", d: `M${x} ${y}h0.001` }
    : { class: "region", d: path(region) };
  const shape = makeButton("path", { ...look, "data-place": id });
  return { id, shape, centre, size: point ? 0 : d3.geoArea(region), x, y };
}

/** d3 wants edges clockwise, the other way round from GeoJSON, unless they cross the 180th meridian. @param {number[][][][]} polygons */
function regionOf(polygons) {
  const coordinates = polygons.map((rings) => {
    const inside = d3.geoArea({ type: "Polygon", coordinates: rings }) < 2 * Math.PI;
    return inside ? rings : rings.map((ring) => ring.toReversed());
  });
  return { type: "MultiPolygon", coordinates };
}
