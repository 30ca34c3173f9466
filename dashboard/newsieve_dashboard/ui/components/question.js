// One question about a micro-cluster, answered by a tap or by a key while it is in view.

import { Component, mount } from "./component.js";
import { fill, make } from "./dom.js";
import { onKey } from "./keys.js";
import { randomKey } from "./outbox.js";

const ANSWERS = { yes: true, no: false, skip: null };

/** @typedef {{ title: string, source: string }} Headline */
/** @typedef {{ interest: number, articles: number[], about: string, name: string, headlines: Headline[] }} Asked */

/** @extends {Component<Asked>} */
class Question extends Component {
  start() {
    // The second half of a double click must not answer the next question.
    for (const name of Object.keys(ANSWERS)) this.part(name).onclick = ({ detail }) => detail < 2 && this.answer(name);
    const keys = { 1: "yes", 2: "no", 3: "skip" };
    onKey((name) => this.isInView && this.answer(name), this.signal, keys);
  }

  get isInView() {
    const { top, bottom } = this.part("headlines").getBoundingClientRect();
    return top > 0 && bottom < innerHeight;
  }

  receive() {
    const { about, name, headlines } = this.data;
    this.part("question").inert = this.pending.some(({ kind }) => kind === "answer");
    this.part("about").textContent = about;
    this.part("name").textContent = name;
    fill(this.part("headlines"), headlines, ({ title, source }) =>
      make("li", { dir: "auto" }, `${title} `, make("span", { className: "source" }, source)),
    );
  }

  /** @param {string} name */
  answer(name) {
    if (this.part("question").inert) return;
    const { interest, articles } = this.data;
    this.post("answer", { interest, articles, value: ANSWERS[name], key: randomKey() });
    this.receive();
  }
}

export default mount(Question);
