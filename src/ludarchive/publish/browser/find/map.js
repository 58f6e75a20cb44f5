// A map of the places of the records found. Drag it, and zoom by wheel, pinch or button.

import { all, count, makeSvg, one } from "../dom.js";

/** @typedef {{ x: number, y: number, zoom: number }} View The centre, in the map's own units. */

const WIDTH = 1000;
const HEIGHT = 520;
const MAX_ZOOM = 200;
export const WHOLE_WORLD = { x: WIDTH / 2, y: HEIGHT / 2, zoom: 1 };

export class WorldMap {
  /** @param {(place: string) => void} onPick @param {() => void} onMove */
  constructor(onPick, onMove) {
    /** @type {SVGSVGElement} */
    this.svg = one("#map svg");
    this.onMove = onMove;
    this.view = WHOLE_WORLD;
    this.projection = d3.geoNaturalEarth1().fitSize([WIDTH, HEIGHT], { type: "Sphere" });
    this.path = d3.geoPath(this.projection).digits(2);
    /** @type {Map<string, SVGElement>} */
    this.shapes = new Map();
    for (const [id, place] of Object.entries(HOLDINGS.places)) this.addPlace(id, place);
    const land = makeSvg("path", {
      class: "land",
      d: this.path(topojson.feature(LAND, LAND.objects.land)),
    });
    const sea = makeSvg("path", { class: "sea", d: this.path({ type: "Sphere" }) });
    // The smallest regions go on top of the others, and points on top of them all.
    const layers = [...this.shapes.values()].sort(
      (a, b) => Number(b.dataset.area) - Number(a.dataset.area),
    );
    this.svg.append(sea, land, ...layers);

    for (const button of all("#map [data-zoom]")) {
      const { zoom } = button.dataset;
      button.onclick = () => (zoom === "fit" ? this.fit() : this.zoomBy(Number(zoom), this.view));
    }
    this.listen(onPick);
  }

  /** @param {string} id @param {Place} place */
  addPlace(id, { point, polygons }) {
    let shape;
    if (point) {
      const [x, y] = this.projection([point[1], point[0]]);
      shape = makeSvg("path", { class: "spot", d: `M${x} ${y}h0.001`, "data-area": 0 });
    } else if (polygons) {
      // d3 wants edges clockwise, the other way round from GeoJSON, unless they cross the 180th meridian.
      const coordinates = polygons.map((rings) => {
        const inside = d3.geoArea({ type: "Polygon", coordinates: rings }) < 2 * Math.PI;
        return inside ? rings : rings.map((ring) => ring.toReversed());
      });
      const region = { type: "MultiPolygon", coordinates };
      shape = makeSvg("path", {
        class: "region",
        d: this.path(region),
        "data-area": d3.geoArea(region),
      });
    } else return;
    shape.dataset.place = id;
    shape.append(makeSvg("title", {}));
    this.shapes.set(id, shape);
  }

  /** @param {Entry[]} entries */
  show(entries) {
    const counts = tallyOf(entries.flatMap((entry) => entry.places));
    for (const [id, shape] of this.shapes) {
      const records = counts.get(id) ?? 0;
      if (shape.dataset.records === String(records)) continue;
      shape.dataset.records = String(records);
      shape.style.setProperty("--size", `${4.5 + 1.2 * Math.sqrt(records)}px`);
      one("title", shape).textContent = `${HOLDINGS.places[id].name}: ${count(records, "record")}`;
    }
  }

  /** @param {View} view */
  look({ x, y, zoom }) {
    const scale = Math.min(Math.max(zoom, 1), MAX_ZOOM);
    const [width, height] = [WIDTH / scale, HEIGHT / scale];
    const left = Math.min(Math.max(x - width / 2, 0), WIDTH - width);
    const top = Math.min(Math.max(y - height / 2, 0), HEIGHT - height);
    this.view = { x: left + width / 2, y: top + height / 2, zoom: scale };
    this.svg.setAttribute("viewBox", `${left} ${top} ${width} ${height}`);
    this.svg.classList.toggle("zoomed", scale > 1);
  }

  /** @param {View} view */
  move(view) {
    this.look(view);
    this.onMove();
  }

  /** Zoom so that one spot stays where it is. @param {number} factor @param {{ x: number, y: number }} spot */
  zoomBy(factor, spot) {
    const { x, y, zoom } = this.view;
    const actual = Math.min(zoom * factor, MAX_ZOOM) / zoom;
    this.move({
      x: spot.x + (x - spot.x) / actual,
      y: spot.y + (y - spot.y) / actual,
      zoom: zoom * actual,
    });
  }

  fit() {
    /** @type {SVGGraphicsElement[]} */
    const shown = all('[data-place]:not([data-records="0"])', this.svg);
    const boxes = shown.map((shape) => shape.getBBox());
    if (!boxes.length) return this.move(WHOLE_WORLD);
    const [left, right] = [
      Math.min(...boxes.map((b) => b.x)),
      Math.max(...boxes.map((b) => b.x + b.width)),
    ];
    const [top, bottom] = [
      Math.min(...boxes.map((b) => b.y)),
      Math.max(...boxes.map((b) => b.y + b.height)),
    ];
    const zoom = Math.min(WIDTH / (right - left + 80), HEIGHT / (bottom - top + 50));
    this.move({ x: (left + right) / 2, y: (top + bottom) / 2, zoom });
  }

  /** @param {(place: string) => void} onPick */
  listen(onPick) {
    const { svg } = this;
    /** @param {{ clientX: number, clientY: number }} event */
    const spot = ({ clientX, clientY }) =>
      new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
    /** @param {PointerEvent} a @param {PointerEvent} b */
    const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    /** @type {Map<number, PointerEvent>} */
    const fingers = new Map();
    let travelled = 0;

    svg.onpointerdown = (event) => {
      fingers.set(event.pointerId, event);
      travelled = 0;
    };
    svg.onpointerup =
      svg.onpointerleave =
      svg.onpointercancel =
        (event) => fingers.delete(event.pointerId);
    svg.onpointermove = (event) => {
      const before = fingers.get(event.pointerId);
      if (!before) return;
      const other = [...fingers.values()].find((each) => each !== before);
      const [from, to] = [spot(before), spot(event)];
      travelled += apart(before, event);
      if (other) this.zoomBy(apart(event, other) / (apart(before, other) || 1), spot(other));
      else
        this.move({ ...this.view, x: this.view.x + from.x - to.x, y: this.view.y + from.y - to.y });
      fingers.set(event.pointerId, event);
    };
    svg.onwheel = (event) => {
      event.preventDefault();
      this.zoomBy(event.deltaY < 0 ? 1.25 : 0.8, spot(event));
    };
    svg.onclick = ({ target }) => {
      const place = target instanceof SVGElement && target.dataset.place;
      if (place && travelled < 5) onPick(place);
    };
  }
}

/** How often each item occurs. @param {string[]} items */
function tallyOf(items) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
