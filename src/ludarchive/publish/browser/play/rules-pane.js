// The rules as sentences. The page holds every answer's; this shows those that are chosen.

import { all, count, one, tell } from "../dom.js";
import { readAddress } from "./address.js";
import { Rules } from "./answers.js";

/** @import { Store } from "./store.js" */

const STANDINGS = ["attested", "borrowed", "conjectured"];

export class RulesPane {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    const { game } = store;
    /** @type {HTMLInputElement[]} */
    this.tabs = all("input[name=reading]");
    /** @type {HTMLSelectElement[]} */
    this.menus = all("select[data-menu]");
    for (const reading of game.readings) {
      // A click on the chosen reading, too, puts its own answers back.
      const tab = this.tabs.find(({ value }) => value === reading.id);
      if (tab) tab.onclick = () => this.adopt(new Rules(game, reading));
    }
    for (const menu of this.menus) menu.onchange = () => this.answer(menu.name, menu.value);
    for (const button of /** @type {HTMLButtonElement[]} */ (all("[data-take]")))
      button.onclick = () => this.answer(button.name, button.value, button.dataset.take);
    for (const button of all("[data-adopt]")) {
      button.onclick = () => {
        const { rules, part } = readAddress(game, button.dataset.adopt ?? "");
        this.adopt(rules, part);
      };
    }
  }

  /** The players' choices: those in force, and those that other rules set aside. */
  get choices() {
    const { rules, choices } = this.store.state;
    const made = [...rules.changes].filter(([id]) => this.isChoice(id));
    return { ...choices, ...Object.fromEntries(made) };
  }

  /** @param {string} id */
  isChoice(id) {
    return this.store.game.questions.some((question) => question.id === id && question.choice);
  }

  /** @param {string} question @param {string} answer */
  answer(question, answer, part = "") {
    const rules = this.store.state.rules.with(question, answer);
    if (rules.refusal) {
      this.show(this.store.state.rules);
      tell(one("#rules-notice"), `That answer cannot stand with the others. ${rules.refusal}`);
      return;
    }
    const choices = { ...this.choices, ...(this.isChoice(question) && { [question]: answer }) };
    this.store.leap({ rules, choices, part });
  }

  /** Take other rules, with the players' choices wherever they can stand. @param {Rules} plain */
  adopt(plain, part = "") {
    const { choices } = this;
    const wanted = new Map([...Object.entries(choices), ...plain.changes]);
    const chosen = new Rules(plain.game, plain.reading, wanted);
    this.store.leap({ rules: chosen.refusal ? plain : chosen, choices, part });
    if (chosen.refusal) {
      tell(one("#rules-notice"), `The players' choices cannot stand here. ${chosen.refusal}`);
    }
  }

  /** @param {Rules} rules */
  show(rules) {
    for (const tab of this.tabs) tab.checked = tab.value === rules.reading.id;
    const [chosen] = all(".tabs.many label:has(:checked)");
    const row = chosen?.parentElement;
    row?.scrollBy({
      left:
        chosen.getBoundingClientRect().left -
        row.getBoundingClientRect().left -
        row.clientWidth / 3,
    });
    for (const menu of this.menus) {
      menu.value = rules.answers.get(menu.name)?.id ?? "";
      menu.disabled = !rules.answers.has(menu.name);
    }
    for (const rule of all(".rule[data-question]")) {
      const question = rule.dataset.question ?? "";
      const answer = rules.answers.get(question);
      // A rule that is not in force stays in sight if a phrase leads to it.
      const absent = !answer && !rules.open.some(({ id }) => id === question);
      rule.hidden = absent && !rule.querySelector('[data-answer=""]');
      rule.classList.toggle("absent", absent);
      rule.classList.toggle("changed", rules.changes.has(question));
      for (const part of all("[data-answer]", rule))
        part.hidden = part.dataset.answer !== (answer?.id ?? "");
      const standing = answer?.standing[rules.reading.id];
      for (const label of all(".standing", rule)) {
        Object.assign(label, { className: `standing ${standing}`, textContent: standing });
      }
    }
    tell(one("#left-out"), rules.omissions);
    for (const part of all("[data-in-play]")) part.hidden = !!rules.obstacle;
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
