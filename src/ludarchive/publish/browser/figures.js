// Finding the numbers of a part of a figure, by dragging across it or by typing them.

import { all, make, one } from "./dom.js";

/** In per cent, to one decimal. @param {number} value @param {number} most */
function within(value, most = 100) {
  return Math.round(10 * Math.max(0, Math.min(most, value || 0))) / 10;
}

/** @param {HTMLDetailsElement} picker @param {HTMLElement} figure */
function pick(picker, figure) {
  const plate = one(".plate", figure);
  const part = plate.appendChild(make("span", { className: "part picked" }));
  /** @type {HTMLInputElement[]} */
  const inputs = all("input", picker);

  function show() {
    const [left, top] = inputs.map((input) => within(input.valueAsNumber, 99.9));
    const width = within(inputs[2].valueAsNumber, 100 - left) || 0.1;
    const height = within(inputs[3].valueAsNumber, 100 - top) || 0.1;
    for (const [edge, value] of Object.entries({ left, top, width, height }))
      part.style.setProperty(edge, `${value}%`);
    part.hidden = !plate.classList.toggle("picking", picker.open);
    one("output", picker).textContent =
      `${picker.dataset.key}: ${figure.dataset.name} ${left} ${top} ${width} ${height}`;
  }

  /** @param {PointerEvent} event */
  function pointOf({ clientX, clientY }) {
    const { x, y, width, height } = plate.getBoundingClientRect();
    return [within((100 * (clientX - x)) / width), within((100 * (clientY - y)) / height)];
  }

  plate.onpointerdown = (down) => {
    if (!picker.open || down.button) return;
    const [x, y] = pointOf(down);
    plate.setPointerCapture(down.pointerId);
    plate.onpointermove = (move) => {
      const [toX, toY] = pointOf(move);
      const edges = [Math.min(x, toX), Math.min(y, toY), Math.abs(toX - x), Math.abs(toY - y)];
      inputs.forEach((input, index) => (input.valueAsNumber = within(edges[index])));
      show();
    };
  };
  plate.onpointercancel = plate.onpointerup = () => (plate.onpointermove = null);
  picker.ontoggle = picker.oninput = show;
  show();
}

for (const picker of /** @type {HTMLDetailsElement[]} */ (all(".picker")))
  pick(picker, /** @type {HTMLElement} */ (picker.previousElementSibling));
