// The address holds the search and the map's view. Its entry in the history holds the reader's place.

/** @import { Values } from "./filters.js" */
/** @import { View } from "./map.js" */

/** Whether the address names a part of the page, such as #main, and no search. */
export function namesAPart() {
  return location.hash.length > 1 && !location.hash.includes("=");
}

/** @returns {{ values: Values, view: View | undefined }} */
export function readAddress() {
  const parts = new URLSearchParams(namesAPart() ? "" : location.hash.slice(1));
  const { map = "", ...values } = Object.fromEntries(parts);
  const [x, y, zoom] = map.split(",").map(Number);
  return { values, view: zoom && Number.isFinite(x + y) ? { x, y, zoom } : undefined };
}

/** @param {Values} values @param {View} view */
export function addressOf(values, { x, y, zoom }) {
  const parts = new URLSearchParams(Object.entries(values).filter(([, value]) => value));
  if (parts.size || zoom > 1)
    parts.set("map", [x, y, zoom].map((each) => Number(each.toFixed(2))).join());
  return `#${String(parts).replaceAll("%2C", ",")}`;
}
