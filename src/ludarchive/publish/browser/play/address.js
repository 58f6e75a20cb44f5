// A position's address: #reading=source&victory=all&moves=c2-c3,c4xc2&rules=DIGEST
//
// It may go on with rules to compare (&versus:victory=most) and a part of the page (&claims).
// No question can be named like either.

import { Rules } from "./answers.js";

/** @import { GameData } from "./answers.js" */

/**
 * @typedef {object} Cited
 * @property {Rules} rules
 * @property {string} setup The claim whose position stands in place of the usual start, if any.
 * @property {string[]} moves All of them, even past the first that these rules do not allow.
 * @property {string} versus The rules to compare with: `reading=NAME` or `QUESTION=ANSWER`.
 * @property {string} part The id of a part of the page.
 * @property {boolean} bare Whether the address cites no position, and so stands for the start.
 * @property {string[]} faults What could not be followed.
 */

const KEYS = ["reading", "moves", "start-from", "rules"];
const VERSUS = "versus:";

/** @param {GameData} game @param {string} address @returns {Cited} */
export function readAddress(game, address) {
  const entries = [...new URLSearchParams(address.slice(1))];
  const given = new Map(entries.filter(([, value]) => value));
  const [part = ""] = entries.find(([key, value]) => !value && !KEYS.includes(key)) ?? [];
  const compared = [...given].find(([key]) => key.startsWith(VERSUS));
  if (compared) given.delete(compared[0]);

  const { rules, faults } = readRules(game, given);
  let setup = given.get("start-from") ?? "";
  if (setup && !Object.hasOwn(game.setups, setup)) {
    faults.push(`There is no position “${setup}” in this edition.`);
    setup = "";
  }
  return {
    rules,
    setup,
    moves: (given.get("moves") ?? "").split(/[, ]/).filter(Boolean),
    versus: compared?.join("=").slice(VERSUS.length) ?? "",
    part,
    bare: !given.size && !compared,
    faults,
  };
}

/** @param {GameData} game @param {Map<string, string>} given */
function readRules(game, given) {
  const faults = [];
  const name = given.get("reading") ?? game.readings[0].id;
  const reading = game.readings.find(({ id }) => id === name);
  if (!reading) faults.push(`There is no reading “${name}” in this edition.`);

  const wanted = new Map([...given].filter(([key]) => !KEYS.includes(key)));
  let rules = new Rules(game, reading ?? game.readings[0], wanted);
  if (rules.refusal) {
    faults.push(rules.refusal);
    rules = new Rules(game, rules.reading);
  }
  for (const [question, answer] of wanted) {
    if (rules.answers.get(question)?.id !== answer)
      faults.push(`“${question}=${answer}” cannot be used.`);
  }
  const digest = given.get("rules");
  if (digest && digest !== rules.digest) {
    faults.push(`The rules have changed since this address was made: they were ${digest}.`);
  }
  return { rules, faults };
}

/** The address of a position alone. @param {Pick<Cited, "rules" | "setup" | "moves">} position */
export function citationOf({ rules, setup, moves }) {
  const parts = [
    ["reading", rules.reading.id],
    ...rules.changes,
    ["start-from", setup],
    ["moves", moves.map(encodeURIComponent).join(",")],
    ["rules", rules.digest],
  ];
  const query = parts.filter(([, value]) => value).map((part) => part.join("="));
  return `#${query.join("&")}`;
}

/** @param {Cited} cited */
export function addressOf(cited) {
  const part = encodeURIComponent(cited.part);
  if (cited.bare) return part && `#${part}`;
  return [citationOf(cited), cited.versus && VERSUS + cited.versus, part].filter(Boolean).join("&");
}
