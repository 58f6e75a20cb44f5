// Links between phrases and rules: pointing at one lights the other, and a move lights both.

import { all, make, one } from "../dom.js";
import { goTo, reveal } from "./panes.js";

/** @import { Answer } from "./answers.js" */
/** @import { Replay } from "./replay.js" */

/** @param {HTMLElement} mark @param {"questions" | "answers"} kind */
function namesOn(mark, kind) {
  return (mark.dataset[kind] ?? "").split(" ");
}

export class Lights {
  constructor() {
    this.marks = all("#text-pane mark");
    this.rules = all(".rule");
    /** @type {HTMLElement | undefined} The phrase from which the reader went to a rule. */
    this.origin = undefined;
    for (const mark of this.marks) {
      const lit = () => this.point(namesOn(mark, "questions")).rules[0];
      this.follow(mark, () => reveal(lit()));
      mark.onclick = () => {
        this.origin = mark;
        goTo(lit());
      };
      mark.addEventListener("keydown", ({ key }) => key === "Enter" && mark.click());
    }
    one("#board-pane").addEventListener("focusin", () => this.point([]));
    for (const rule of this.rules) {
      const lit = () => this.point([rule.dataset.question ?? ""]).marks;
      this.follow(rule, () => reveal(lit()[0]));
      rule.addEventListener("keydown", ({ key }) => {
        const marks = key === "Escape" ? lit() : [];
        if (marks.length) goTo(marks.find((mark) => mark === this.origin) ?? marks[0]);
      });
    }
    this.pointAtFocus();
  }

  /** The light outlasts a touch, since on a phone its other end is a tap away. @param {HTMLElement} element @param {() => void} light */
  follow(element, light) {
    element.addEventListener("focusin", light);
    element.addEventListener("pointerdown", light);
    // Not on entering: a pane that scrolls under a still pointer must not take the light away.
    element.addEventListener("mousemove", () => element.matches(".lit") || light());
    element.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType === "mouse" && element.matches(".lit:not(:focus-within)"))
        this.pointAtFocus();
    });
  }

  pointAtFocus() {
    const focused = this.rules.find((rule) => rule.matches(":focus"));
    this.point([focused?.dataset.question ?? ""]);
  }

  /** Light some questions' rules and phrases. @param {string[]} questions */
  point(questions) {
    /** @param {string | undefined} name */
    const wanted = (name) => !!name && questions.includes(name);
    return {
      marks: this.marks.filter((mark) =>
        mark.classList.toggle("lit", namesOn(mark, "questions").some(wanted)),
      ),
      rules: this.rules.filter(
        (rule) => rule.classList.toggle("lit", wanted(rule.dataset.question)) && !rule.hidden,
      ),
    };
  }

  /** Show which phrases the rules follow, and which the last move rests on. @param {Replay} replay */
  update({ rules, position }) {
    const terms = rules.termsIn(position.used);
    const answers = [...rules.answers];
    const usedAnswers = answers.filter(([, answer]) =>
      answer.terms.some((term) => terms.includes(term)),
    );
    /** @param {HTMLElement} mark @param {[string, Answer][]} among */
    const supports = (mark, among) =>
      among.some(([question, { id }]) => namesOn(mark, "answers").includes(`${question}=${id}`));
    for (const mark of this.marks) {
      mark.classList.toggle("unfollowed", !supports(mark, answers));
      mark.classList.toggle("used", supports(mark, usedAnswers));
    }
    const usedRules = this.rules.filter((rule) => {
      const { question, term = "" } = rule.dataset;
      return rule.classList.toggle(
        "used",
        terms.includes(term) || usedAnswers.some(([id]) => id === question),
      );
    });
    const sentences = usedRules.map((rule) =>
      one(":not([hidden]) > .sentence", rule).cloneNode(true),
    );
    one("#rests-on ul").replaceChildren(...sentences.map((sentence) => make("li", {}, sentence)));
    one("#rests-on").hidden = !sentences.length;
  }
}
