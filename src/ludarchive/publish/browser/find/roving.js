// Many shapes that are one stop for Tab, as buttons. Other keys move among them.

import { makeSvg, one } from "../dom.js";

/** @param {string} tag @param {Record<string, string | number>} attributes */
export function makeButton(tag, attributes) {
  const shape = makeSvg(tag, { ...attributes, role: "button", tabindex: -1 });
  shape.append(makeSvg("title", {}));
  return shape;
}

/** @param {SVGElement} shape @param {string} text */
export function label(shape, text) {
  one("title", shape).textContent = text;
}

/** Make one of an SVG's shapes the one that Tab reaches. @param {SVGElement} svg @param {SVGElement | undefined} shape */
export function offer(svg, shape) {
  svg.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  shape?.setAttribute("tabindex", "0");
}

/** Tab comes back to the shape that it left, whose name is shown since a tooltip needs a mouse. @param {SVGElement} svg */
export function followFocus(svg) {
  const caption = one("#pointed");
  const hint = caption.textContent;
  // A listener for focus on the SVG itself would make Chromium treat it as one more stop.
  const around = /** @type {HTMLElement} */ (svg.parentElement);
  around.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof SVGElement && svg.contains(target))) return;
    offer(svg, target);
    caption.textContent = target.textContent;
  });
  around.addEventListener("focusout", () => (caption.textContent = hint));
}
