// Links between phrases and rules: pointing at one lights the other, and a move lights both.

import { all, make, one } from "../dom.js";

/** @import { Answer, Rules } from "./answers.js" */

/** @param {HTMLElement} mark @param {"questions" | "answers"} kind */
function namesOn(mark, kind) {
  return (mark.dataset[kind] ?? "").split(" ");
}

/** Bring something into view inside its own pane, without moving the page. @param {HTMLElement} [element] */
function reveal(element) {
  const pane = element?.closest(".pane");
  if (!element || !pane) return;
  const [inner, outer] = [element, pane].map((each) => each.getBoundingClientRect());
  const top = outer.top + (pane.querySelector(".pane-head")?.clientHeight ?? 0);
  const bottom = Math.min(outer.bottom, innerHeight);
  if (inner.top < top || inner.bottom > bottom) pane.scrollBy({ top: inner.top - top - 40 });
}

export class Lights {
  constructor() {
    this.marks = all("#text-pane mark");
    this.rules = all(".rule");
    for (const mark of this.marks) {
      const lit = () => this.point(namesOn(mark, "questions")).rules[0];
      this.follow(mark, () => reveal(lit()));
      mark.onclick = () => lit()?.focus();
      mark.onkeydown = ({ key }) => key === "Enter" && mark.click();
    }
    for (const rule of this.rules) {
      this.follow(rule, () => reveal(this.point([rule.dataset.question ?? ""]).marks[0]));
    }
  }

  /** @param {HTMLElement} element @param {() => void} light */
  follow(element, light) {
    for (const type of ["pointerenter", "focusin"]) element.addEventListener(type, light);
    element.addEventListener("focusout", () => this.point([]));
    element.addEventListener(
      "pointerleave",
      ({ pointerType }) => pointerType === "mouse" && this.point([]),
    );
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

  /** Show which phrases the rules follow, and which the last move rests on. @param {Rules} rules @param {bigint} used */
  update(rules, used) {
    const terms = rules.termsIn(used);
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
