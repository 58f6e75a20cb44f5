// One family's attested answers, as `publish/atlas/volume.py` writes them into the page.

import { make, one } from "../dom.js";

/**
 * @typedef {object} Question
 * @property {string} id
 * @property {string} ask
 * @property {[state: string, says: string][]} answers
 * @property {Record<string, string[]>} cells Each game's states.
 */

/** @type {{ family: string, other: string, games: [string, string][], questions: Question[] }} */
export const matrix = JSON.parse(one("#matrix").textContent ?? "");
export const names = new Map(matrix.games);

/** @param {Question} question @param {string} game */
export function statesOf({ cells }, game) {
  return Object.hasOwn(cells, game) ? cells[game] : [];
}

/** To a game's words, on a question's page. @param {Question} question @param {string} game @param {string} text */
export function linkTo(question, game, text) {
  return make("a", { href: `${matrix.family}/${question.id}.html#game-${game}` }, text);
}

/** @param {(Node | string)[]} headings @param {HTMLElement[]} rows */
export function tableOf(headings, rows) {
  const head = make("tr", {}, ...headings.map((each) => make("th", { scope: "col" }, each)));
  return make("table", {}, make("thead", {}, head), make("tbody", {}, ...rows));
}
