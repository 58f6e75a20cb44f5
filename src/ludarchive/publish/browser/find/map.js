// A map of the places of the records found. Drag it, zoom it, and choose a place or an area.

import { all, makeSvg, one } from "../dom.js";
import { areaAround, areaInView, outlineOf } from "./area.js";
import { Countries } from "./countries.js";
import { Places } from "./places.js";
import { HEIGHT, WIDTH } from "./projection.js";
import { followFocus } from "./roving.js";

/** @import { Area } from "./area.js" */
/** @import { Spot } from "./projection.js" */
/** @typedef {{ x: number, y: number, zoom: number }} View The centre, in the map's own units. */

const MAX_ZOOM = 200;
const CLICK = 5; // pixels that a pointer may travel and still click
export const WHOLE_WORLD = { x: WIDTH / 2, y: HEIGHT / 2, zoom: 1 };

export class WorldMap {
  /** @param {(choice: { place: string, area: string }) => void} onPick @param {() => void} onMove */
  constructor(onPick, onMove) {
    /** @type {SVGSVGElement} */
    this.svg = one("#map svg");
    this.onPick = onPick;
    this.onMove = onMove;
    this.view = WHOLE_WORLD;
    this.frame = { x: 0, y: 0, width: WIDTH, height: HEIGHT };
    this.countries = new Countries();
    this.places = new Places();
    this.outline = makeSvg("path", { class: "area" });
    /** @type {Area | undefined} */
    this.area = undefined;
    this.svg.append(this.countries.layer, this.places.layer, this.outline);

    for (const button of all("#map [data-zoom]")) {
      const { zoom } = button.dataset;
      button.onclick = () =>
        zoom === "fit" ? this.move(this.fitted()) : this.zoomBy(Number(zoom), this.view);
    }
    one("#draw-area").onclick = () => (this.drawing = !this.drawing);
    one("#view-area").onclick = () => this.pickArea(areaInView(this.frame));
    followFocus(this.svg);
    this.listenToPointer();
    this.listenToKeys();
  }

  /** Whether a drag draws an area, in place of moving the map. */
  get drawing() {
    return this.svg.classList.contains("drawing");
  }

  set drawing(on) {
    this.svg.classList.toggle("drawing", on);
    one("#draw-area").setAttribute("aria-pressed", String(on));
  }

  /** @param {Entry[]} entries @param {string} place @param {Area | undefined} area */
  show(entries, place, area) {
    this.places.show(entries, place);
    this.drawArea((this.area = area));
  }

  /** @param {Area | undefined} area */
  drawArea(area) {
    this.outline.setAttribute("d", area ? outlineOf(area) : "");
  }

  /** @param {Area} area */
  pickArea(area) {
    this.drawing = false;
    this.onPick({ place: "", area: area.join() });
  }

  /** @param {View} view */
  look({ x, y, zoom }) {
    const scale = Math.min(Math.max(zoom, 1), MAX_ZOOM);
    const [width, height] = [WIDTH / scale, HEIGHT / scale];
    const left = Math.min(Math.max(x - width / 2, 0), WIDTH - width);
    const top = Math.min(Math.max(y - height / 2, 0), HEIGHT - height);
    this.view = { x: left + width / 2, y: top + height / 2, zoom: scale };
    this.frame = { x: left, y: top, width, height };
    this.svg.setAttribute("viewBox", `${left} ${top} ${width} ${height}`);
    this.svg.classList.toggle("zoomed", scale > 1);
    this.countries.name(this.frame, this.svg.clientWidth);
  }

  /** @param {View} view */
  move(view) {
    this.look(view);
    this.onMove();
  }

  /** Zoom so that one spot stays where it is. @param {number} factor @param {Spot} spot */
  zoomBy(factor, spot) {
    const { x, y, zoom } = this.view;
    const actual = Math.min(zoom * factor, MAX_ZOOM) / zoom;
    this.move({
      x: spot.x + (x - spot.x) / actual,
      y: spot.y + (y - spot.y) / actual,
      zoom: zoom * actual,
    });
  }

  /** The view that just holds the places shown. @returns {View} */
  fitted() {
    const boxes = this.places.shown.map(({ shape }) =>
      /** @type {SVGPathElement} */ (shape).getBBox(),
    );
    if (!boxes.length) return WHOLE_WORLD;
    const [left, right] = [
      Math.min(...boxes.map((b) => b.x)),
      Math.max(...boxes.map((b) => b.x + b.width)),
    ];
    const [top, bottom] = [
      Math.min(...boxes.map((b) => b.y)),
      Math.max(...boxes.map((b) => b.y + b.height)),
    ];
    const zoom = Math.min(WIDTH / (right - left + 80), HEIGHT / (bottom - top + 25));
    return { x: (left + right) / 2, y: (top + bottom) / 2, zoom };
  }

  listenToPointer() {
    const { svg } = this;
    /** @param {{ clientX: number, clientY: number }} event */
    const spot = ({ clientX, clientY }) =>
      new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
    /** @param {PointerEvent} a @param {PointerEvent} b */
    const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    /** @type {Map<number, PointerEvent>} */
    const fingers = new Map();
    /** @type {Spot | undefined} Where the drawing of an area began. */
    let corner;
    let travelled = 0;

    svg.onpointerdown = (event) => {
      if (event.button) return;
      fingers.set(event.pointerId, event);
      travelled = 0;
      corner = this.drawing || event.shiftKey ? spot(event) : undefined;
      if (corner) svg.setPointerCapture(event.pointerId);
    };
    svg.onpointermove = (event) => {
      const before = fingers.get(event.pointerId);
      if (!before) return;
      const other = [...fingers.values()].find((each) => each !== before);
      const [from, to] = [spot(before), spot(event)];
      travelled += apart(before, event);
      if (corner) this.drawArea(areaAround(corner, to));
      else if (other) this.zoomBy(apart(event, other) / (apart(before, other) || 1), spot(other));
      else
        this.move({ ...this.view, x: this.view.x + from.x - to.x, y: this.view.y + from.y - to.y });
      fingers.set(event.pointerId, event);
    };
    /** @param {PointerEvent} event */
    const release = (event) => {
      fingers.delete(event.pointerId);
      if (corner && travelled >= CLICK && event.type === "pointerup")
        this.pickArea(areaAround(corner, spot(event)));
      else if (corner) this.drawArea(this.area);
      corner = undefined;
    };
    svg.onpointerup = svg.onpointerleave = svg.onpointercancel = release;
    svg.onwheel = (event) => {
      event.preventDefault();
      this.zoomBy(event.deltaY < 0 ? 1.25 : 0.8, spot(event));
    };
    svg.onclick = ({ target }) => {
      const place = target instanceof SVGElement && target.dataset.place;
      if (place && travelled < CLICK) this.onPick({ place, area: "" });
    };
  }

  listenToKeys() {
    this.svg.onkeydown = (event) => {
      const from = this.places.shown.find(({ shape }) => shape === event.target);
      if (!from || event.altKey || event.ctrlKey || event.metaKey) return;
      const to = this.places.next(from, event.key);
      const factor = { "+": 2, "=": 2, "-": 0.5 }[event.key];
      if (to) to.shape.focus({ preventScroll: true });
      else if (factor) this.zoomBy(factor, from);
      else if (event.key === "Enter" || event.key === " ")
        this.onPick({ place: from.id, area: "" });
      else return;
      event.preventDefault();
    };
    one("#map").addEventListener("focusin", ({ target }) => {
      const focused = this.places.shown.find(({ shape }) => shape === target);
      if (focused?.shape.matches(":focus-visible")) this.bringIntoView(focused);
    });
  }

  /** @param {Spot} spot */
  bringIntoView({ x, y }) {
    const { view, frame } = this;
    if (Math.abs(x - view.x) > 0.45 * frame.width || Math.abs(y - view.y) > 0.45 * frame.height)
      this.move({ x, y, zoom: view.zoom });
  }
}
