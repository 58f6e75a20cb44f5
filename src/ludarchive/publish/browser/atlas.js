// The atlas's two tables. Each has a pair of menus, which the address holds.

import { crossing } from "./atlas/crossing.js";
import { sideBySide } from "./atlas/side-by-side.js";
import { all, one } from "./dom.js";

/** @type {HTMLFormElement} */
const form = one(".choices");
/** @type {HTMLSelectElement[]} */
const menus = all("select", form);
const tabulate = form.id === "crossed" ? crossing : sideBySide;

function follow() {
  const given = new URLSearchParams(location.hash.slice(1));
  const unknown = [];
  for (const menu of menus) {
    const wanted = given.get(menu.name);
    menu.value = wanted ?? "";
    if (wanted && !menu.value) unknown.push(`There is no “${wanted}” in this edition.`);
  }
  for (const menu of menus.filter(({ value }) => !value)) {
    const free = [...menu.options].find(({ value }) => menus.every((each) => each.value !== value));
    menu.selectedIndex = free?.index ?? 0;
  }
  const { table, account } = tabulate(menus[0].value, menus[1].value);
  one("#table").replaceChildren(table);
  one("#account").textContent = [...unknown, account].join(" ");
}

form.onchange = () => {
  history.pushState(null, "", `#${new URLSearchParams(menus.map((m) => [m.name, m.value]))}`);
  follow();
};
addEventListener("popstate", () => (location.hash === "#main" ? undefined : follow()));
follow();
