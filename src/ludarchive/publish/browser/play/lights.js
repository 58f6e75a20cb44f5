// Links between phrases and rules: pointing at one lights the other, and a move lights both.

import { all, make, one } from "../dom.js";
import { goTo, reveal } from "./panes.js";

/** @import { Answer, Rules } from "./answers.js" */

/** @param {HTMLElement} mark @param {"questions" | "answers"} kind */
function namesOn(mark, kind) {
  return (mark.dataset[kind] ?? "").split(" ");
}

/** A rule's sentence, or its question with the gist of its answer. @param {HTMLElement} rule */
function inBrief(rule) {
  const said = one(":is(.rule, [data-answer]:not([hidden])) > :is(.gist, .sentence)", rule);
  const copy = /** @type {HTMLElement} */ (said.cloneNode(true));
  if (said.matches(".gist")) copy.prepend(`${one("h3 > span", rule).textContent} `);
  return copy;
}

export class Lights {
  constructor() {
    this.marks = all("#text-pane mark");
    this.rules = all(".rule");
    /** @type {HTMLElement | undefined} The phrase from which the reader went to a rule. */
    this.origin = undefined;
    /** @type {string[]} The records of the witness that the rules follow. */
    this.followed = [];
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
      this.follow(rule, () => reveal(this.nearest(lit())));
      rule.addEventListener("keydown", ({ key }) => {
        const marks = key === "Escape" ? lit() : [];
        if (marks.length)
          goTo(marks.find((mark) => mark === this.origin) ?? this.nearest(marks) ?? marks[0]);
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

  /** Unfold the witness that some rules follow. Among many, the others fold. @param {Rules} rules */
  openWitness({ reading }) {
    if (this.followed === reading.follows) return;
    this.followed = reading.follows;
    const folds = /** @type {HTMLDetailsElement[]} */ (all(".witness"));
    const own = folds.filter((fold) => reading.follows.includes(fold.dataset.record ?? ""));
    if (!own.length) return;
    for (const fold of folds) fold.open = own.includes(fold) || (fold.open && folds.length < 3);
    if (folds.length < 3) reveal(all("summary", own[0])[0]);
  }

  /** A phrase of the witness that is followed, or else one that is not folded away. @param {HTMLElement[]} marks */
  nearest(marks) {
    const shown = marks.filter((mark) => !mark.closest(".witness:not([open])"));
    /** @param {HTMLElement} mark */
    const record = (mark) => mark.closest(".witness")?.getAttribute("data-record") ?? "";
    return shown.find((mark) => this.followed.includes(record(mark))) ?? shown[0];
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

  /** Show which phrases the rules follow, and which the last move rests on. @param {Rules} rules @param {string[]} terms */
  update(rules, terms = []) {
    const answers = [...rules.answers].filter(([, { modelled }]) => modelled || rules.obstacle);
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
    if (!document.getElementById("rests-on")) return;
    const sentences = usedRules.map(inBrief);
    one("#rests-on ul").replaceChildren(...sentences.map((sentence) => make("li", {}, sentence)));
    one("#rests-on").hidden = !sentences.length;
  }
}
