// One question about a micro-cluster, answered by a tap or by a key while it is in view.

/** @import { ArticleList } from "./article_list.js" */
import { fill, find, fromTemplate, make } from "./dom.js";
import { onKey } from "./keys.js";
import { randomKey } from "./outbox.js";

const ANSWERS = { yes: true, no: false, skip: null };
// It stands below this many cards, so that the page opens on the news.
const CARDS_ABOVE = 2;

export class Question {
  /** @param {ArticleList} list */
  constructor(list) {
    this.list = list;
    this.element = fromTemplate(list.root, ".question-template");
    // The second half of a double click must not answer the next question.
    for (const name of Object.keys(ANSWERS)) this.part(name).onclick = ({ detail }) => detail < 2 && this.answer(name);
    onKey((name) => this.isInView && this.answer(name), list.signal, { 1: "yes", 2: "no", 3: "skip" });
  }

  /** @param {string} name */
  part(name) {
    return find(this.element, `.${name}`);
  }

  get isInView() {
    const { top, bottom } = this.part("headlines").getBoundingClientRect();
    return top > 0 && bottom < innerHeight;
  }

  paint() {
    const { list, element } = this;
    if (!list.data.question) return element.remove();
    const { about, name, headlines } = list.data.question;
    const isEdition = list.rows.some((row) => row.group);
    const parent = (!isEdition && list.cards[CARDS_ABOVE - 1]?.entry) || list.part("after-cards");
    if (element.parentElement !== parent) parent.append(element);
    element.inert = list.pending.some(({ kind }) => kind === "answer");
    this.part("about").textContent = about;
    this.part("topic").textContent = name;
    fill(this.part("headlines"), headlines, ({ title, source }) =>
      make("li", { dir: "auto" }, `${title} `, make("small", {}, source)),
    );
  }

  /** @param {string} name */
  answer(name) {
    const { question } = this.list.data;
    if (!question || this.element.inert || this.list.isLeft) return;
    const { interest, articles } = question;
    this.list.post("answer", { interest, articles, value: ANSWERS[name], key: randomKey() });
    this.list.paint();
  }
}
