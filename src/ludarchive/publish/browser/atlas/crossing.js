// The answers to one question against those to another.

import { count, make } from "../dom.js";
import { linkTo, matrix, names, statesOf, tableOf } from "./matrix.js";

/** @import { Question } from "./matrix.js" */

/** @param {string[]} ids */
export function crossing(...ids) {
  const [down, along] = ids.flatMap((id) => matrix.questions.filter((each) => each.id === id));
  const games = [...names.keys()].filter((id) => statesOf(down, id)[0] && statesOf(along, id)[0]);
  /** @param {Question} question @param {string} state @param {string[]} among */
  const having = (question, state, among = games) =>
    among.filter((id) => statesOf(question, id).includes(state));
  /** @param {Question} question */
  const met = (question) => question.answers.filter(([state]) => having(question, state).length);

  /** @param {string[]} found */
  function cell(found) {
    if (!found.length) return make("td", {}, "–");
    const links = found.map((id) => linkTo(down, id, names.get(id) ?? id));
    const summary = make("summary", {}, count(found.length, "game"));
    const td = make("td", {}, make("details", {}, summary, ...links));
    const share = Math.round(100 * Math.sqrt(found.length / games.length));
    td.style.background = `color-mix(in srgb, var(--used) ${share}%, var(--paper))`;
    return td;
  }

  const columns = met(along);
  const rows = met(down).map(([state, says]) => {
    const cells = columns.map(([other]) => cell(having(along, other, having(down, state))));
    return make("tr", {}, make("th", { scope: "row" }, says), ...cells);
  });
  return {
    table: games.length ? tableOf(["Answer", ...columns.map(([, says]) => says)], rows) : "",
    account: `Both are answered for ${games.length} of ${count(names.size, "game")}.`,
  };
}
