// The rules as sentences. The page holds every answer's; this shows those that are chosen.

import { all, count, one, tell } from "../dom.js";
import { Rules } from "./answers.js";

/** @import { GameData } from "./answers.js" */

const STANDINGS = ["attested", "borrowed", "conjectured"];

export class RulesPane {
  /** @param {GameData} game @param {() => Rules} current @param {(rules: Rules) => void} adopt */
  constructor(game, current, adopt) {
    /** @type {HTMLInputElement[]} */
    this.tabs = all("input[name=reading]");
    /** @type {HTMLSelectElement[]} */
    this.menus = all("select[data-menu]");
    for (const [index, tab] of this.tabs.entries()) {
      // A click on the chosen reading, too, puts its own answers back.
      tab.onclick = () => adopt(new Rules(game, game.readings[index]));
    }
    for (const menu of this.menus) {
      menu.onchange = () => {
        const rules = current().with(menu.name, menu.value);
        if (!rules.refusal) return adopt(rules);
        this.show(current());
        tell(one("#rules-notice"), `That answer cannot stand with the others. ${rules.refusal}`);
      };
    }
  }

  /** @param {Rules} rules */
  show(rules) {
    for (const tab of this.tabs) tab.checked = tab.value === rules.reading.id;
    for (const menu of this.menus) {
      menu.value = rules.answers.get(menu.name)?.id ?? "";
      menu.disabled = !rules.answers.has(menu.name);
    }
    for (const rule of all(".rule[data-question]")) {
      const question = rule.dataset.question ?? "";
      const answer = rules.answers.get(question);
      rule.hidden = !answer;
      rule.classList.toggle("changed", rules.changes.has(question));
      for (const part of all("[data-answer]", rule))
        part.hidden = part.dataset.answer !== answer?.id;
      const standing = answer?.standing[rules.reading.id];
      for (const label of all(".standing", rule)) {
        Object.assign(label, { className: `standing ${standing}`, textContent: standing });
      }
    }
    if (rules.answers.size) this.showCounts(rules);
    const assumed = rules.assumed.map(
      ({ ask, answers }) =>
        `“${ask}” comes into play, and takes its first answer: ${answers[0].says}.`,
    );
    tell(one("#rules-notice"), assumed.join(" "));
  }

  /** @param {Rules} rules */
  showCounts(rules) {
    const standings = [...rules.answers.values()].map(({ standing }) => standing[rules.reading.id]);
    const counts = STANDINGS.map(
      (name) => `${standings.filter((each) => each === name).length} ${name}`,
    );
    const changed = rules.changes.size ? `; ${count(rules.changes.size, "answer")} changed` : "";
    one("#standings").textContent = counts.join(", ") + changed;
  }
}
