// The list of games: its filters, which the address holds.

import { all, count, one } from "./dom.js";

/** @type {HTMLFormElement} */
const form = one("#sieve");
/** @type {(HTMLInputElement | HTMLSelectElement)[]} */
const fields = all("[name]", form);

/** Without case or accents. @param {string} text */
function folded(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
}

function sift() {
  const [name, ...tags] = fields.map((field) => folded(field.value));
  const cards = all(".card");
  for (const card of cards) {
    const own = (card.dataset.tags ?? "").split(" ");
    const named = folded(card.dataset.names ?? "").includes(name);
    card.hidden = !named || tags.some((tag) => tag && !own.includes(tag));
  }
  for (const group of all("[data-cards]"))
    group.hidden = !group.querySelector(".card:not([hidden])");
  one("[role=status]", form).textContent = count(
    cards.filter((card) => !card.hidden).length,
    "game",
  );
}

function follow() {
  const given = new URLSearchParams(location.hash.slice(1));
  for (const field of fields) field.value = given.get(field.name) ?? "";
  sift();
}

form.oninput = () => {
  const chosen = fields.filter(({ value }) => value).map(({ name, value }) => [name, value]);
  history.replaceState(null, "", `#${new URLSearchParams(chosen)}`);
  sift();
};
form.onsubmit = () => false;
addEventListener("hashchange", follow);
addEventListener("pageshow", follow);
