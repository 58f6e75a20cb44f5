// A position's address: #reading=source&victory=all&moves=c2-c3,c4xc2&rules=DIGEST

import { Rules } from "./answers.js";

/** @import { GameData } from "./answers.js" */

/** @typedef {{ rules: Rules, moves: string[], setup: string, faults: string[] }} Cited */

const ADDRESS_KEYS = ["reading", "moves", "start-from", "rules"];

/**
 * What the address cites, and what is wrong with it. Nothing, if it only names a part of the page.
 * @param {GameData} game
 * @returns {Cited | undefined}
 */
export function readAddress(game) {
  if (!location.hash.includes("=")) return undefined;
  const parts = new URLSearchParams(location.hash.slice(1));
  const faults = [];
  const name = parts.get("reading") ?? game.readings[0].id;
  const reading = game.readings.find(({ id }) => id === name);
  if (!reading) faults.push(`There is no reading “${name}” in this edition.`);

  const wanted = new Map([...parts].filter(([key]) => !ADDRESS_KEYS.includes(key)));
  let rules = new Rules(game, reading ?? game.readings[0], wanted);
  if (rules.refusal) {
    faults.push(rules.refusal);
    rules = new Rules(game, rules.reading);
  }
  for (const [question, answer] of wanted) {
    if (rules.answers.get(question)?.id !== answer)
      faults.push(`“${question}=${answer}” cannot be used.`);
  }
  const digest = parts.get("rules");
  if (digest && digest !== rules.digest) {
    faults.push(`The rules have changed since this address was made: they were ${digest}.`);
  }
  let setup = parts.get("start-from") ?? "";
  if (setup && !Object.hasOwn(game.setups, setup)) {
    faults.push(`There is no position “${setup}” in this edition.`);
    setup = "";
  }
  return { rules, setup, faults, moves: (parts.get("moves") ?? "").split(/[, ]/).filter(Boolean) };
}

/** @param {Rules} rules @param {string[]} moves @param {string} setup */
export function addressOf(rules, moves, setup) {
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
