// The map's own units, and the way between them and degrees.

/** @typedef {{ x: number, y: number }} Spot In the map's own units. */
/** @typedef {{ x: number, y: number, width: number, height: number }} Frame What is in view. */

export const WIDTH = 1000;
export const HEIGHT = 520;

const projection = () => d3.geoNaturalEarth1().fitSize([WIDTH, HEIGHT], { type: "Sphere" });

export const project = projection();
export const path = d3.geoPath(project).digits(2);
/** Quicker, for lines whose points lie so close that none need be added between them. */
export const densePath = d3.geoPath(projection().precision(0)).digits(2);

/** Longitude and latitude. A spot off the globe is taken to its edge. @param {Spot} spot */
export function degreesOf({ x, y }) {
  const [top, bottom] = [90, -90].map((pole) => project([0, pole])[1]);
  const latitude = project.invert([WIDTH / 2, Math.min(Math.max(y, top), bottom)])[1];
  const share = (x - WIDTH / 2) / (project([180, latitude])[0] - WIDTH / 2);
  return [180 * Math.min(Math.max(share, -1), 1), latitude];
}
