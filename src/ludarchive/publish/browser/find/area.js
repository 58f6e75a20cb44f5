// An area between two meridians and two parallels. The address holds it as west, south, east, north.

import { degreesOf, project } from "./projection.js";

/** @import { Frame, Spot } from "./projection.js" */
/** @typedef {number[]} Area */

/** @param {string} text @returns {Area | undefined} */
export function parseArea(text) {
  const area = text.split(",").map(Number);
  const fits = area.length === 4 && area.every((each, n) => Math.abs(each) <= (n % 2 ? 90 : 180));
  return fits ? area : undefined;
}

/** The least area that holds some spots. @param {Spot[]} spots @returns {Area} */
export function areaAround(...spots) {
  const corners = spots.map(degreesOf);
  const [longitudes, latitudes] = [0, 1].map((axis) => corners.map((each) => each[axis]));
  return [Math.min, Math.max]
    .flatMap((end) => [end(...longitudes), end(...latitudes)])
    .map((each) => Number(each.toFixed(2)));
}

/** @param {Frame} frame */
export function areaInView({ x, y, width, height }) {
  const heights = [y, y + height / 2, y + height];
  return areaAround(...[x, x + width].flatMap((x) => heights.map((y) => ({ x, y }))));
}

/** @param {Area} area @param {number[]} point Longitude and latitude. */
export function holds([west, south, east, north], [longitude, latitude]) {
  return longitude >= west && longitude <= east && latitude >= south && latitude <= north;
}

/** @param {Area} area */
export function areaText([west, south, east, north]) {
  /** @param {number} degrees @param {string} sides */
  const text = (degrees, sides) => `${Math.abs(degrees)}° ${sides[Number(degrees < 0)]}`;
  return `${text(south, "NS")} to ${text(north, "NS")}, ${text(west, "EW")} to ${text(east, "EW")}`;
}

/** Its path on the map, where meridians curve. @param {Area} area */
export function outlineOf([west, south, east, north]) {
  const latitudes = Array.from({ length: 25 }, (_, n) => south + ((north - south) * n) / 24);
  const sides = [...latitudes.map((y) => [west, y]), ...latitudes.reverse().map((y) => [east, y])];
  return `M${sides.map(project).join("L")}Z`;
}
