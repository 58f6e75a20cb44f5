// Two games, question by question. Their words are those of the page's own list.

import { all, count, make } from "../dom.js";
import { linkTo, matrix, names, statesOf, tableOf } from "./matrix.js";

const BADGES = { agree: "agree", partly: "overlap", differ: "conflict" };

/** As in `atlas/likeness.py`. @param {string[][]} pair @returns {keyof BADGES | undefined} */
function relationOf(...pair) {
  const [one, other] = pair;
  const shared = one.filter((state) => state !== matrix.other && other.includes(state)).length;
  if (shared) return pair.every(({ length }) => length === shared) ? "agree" : "partly";
  const unknown = pair.some(({ length }) => !length) || pair.every((s) => s.includes(matrix.other));
  return unknown ? undefined : "differ";
}

/** @param {string} game */
function wordsOf(game) {
  const said = all(`[data-game="${CSS.escape(game)}"] dd`);
  return new Map(said.map(({ dataset, textContent }) => [dataset.question, textContent ?? ""]));
}

/** @param {string[]} games */
export function sideBySide(...games) {
  const words = games.map(wordsOf);
  const points = matrix.questions
    .filter(({ id }) => words.some((each) => each.has(id)))
    .map((question) => {
      const relation = relationOf(...games.map((game) => statesOf(question, game)));
      return /** @type {const} */ ({ question, relation });
    });
  const rows = points.map(({ question, relation }) => {
    const badge = relation
      ? make("span", { className: `badge ${BADGES[relation]}` }, relation)
      : "";
    const cells = games.map((game, n) => {
      const said = words[n].get(question.id);
      return make("td", {}, said ? linkTo(question, game, said) : "–");
    });
    const heading = make("th", { scope: "row" }, `${question.ask} `, badge);
    return make("tr", { className: relation ?? "uncompared" }, heading, ...cells);
  });
  const headings = games.map((id) =>
    make("a", { href: `../games/${id}.html` }, names.get(id) ?? id),
  );
  const compared = points.filter(({ relation }) => relation);
  const agreed = compared.filter(({ relation }) => relation === "agree");
  return {
    table: tableOf(["Question", ...headings], rows),
    account: `They agree on ${agreed.length} of ${count(compared.length, "question")} compared. A dash is silence.`,
  };
}
