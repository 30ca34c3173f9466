// The clusters in their columns. Their names are feed text, and only enter the page as text.

import { addressOf, follow } from "./address.js";
import { Component, mount } from "./component.js";
import { fill, find, fromTemplate, write } from "./dom.js";

class ClusterList extends Component {
  start() {
    this.part("clusters").onclick = (event) => void follow(event);
    this.part("find").oninput = () => this.receive();
    // Streamlit's own shortcuts cannot tell that a field inside a shadow root has the focus.
    this.part("find").onkeydown = (event) => event.stopPropagation();
    this.part("columns").append(...this.data.columns.map(() => fromTemplate(this.root, ".column-template")));
  }

  /** @param {typeof this.data} [before] */
  receive(before) {
    const { interest, columns, alone } = this.data;
    const box = this.part("find", HTMLInputElement);
    const wanted = alone ? "" : box.value.trim().toLowerCase();
    const matches = (row) => [row.name, row.headline, ...row.words].some((text) => text.toLowerCase().includes(wanted));
    box.hidden = alone;
    Object.assign(this.part("back"), { hidden: !alone, href: addressOf("/clusters", { interest }) });
    this.part("columns").style.cssText = `--yes: ${columns[0].colour}; --no: ${columns[1].colour}`;
    columns.forEach(({ name, plain: title, about, glyph, colour, rows }, place) => {
      const column = find(this.root, `.column:nth-child(${place + 1})`);
      const stories = rows.reduce((sum, row) => sum + row.articles.length, 0);
      const size = `${name} · ${stories.toLocaleString("en")} ${stories === 1 ? "story" : "stories"}`;
      Object.assign(column, { hidden: alone && !rows.length }).dataset.label = name;
      column.style.setProperty("--colour", colour);
      for (const [part, text] of Object.entries({ title, about, glyph, size })) write(find(column, `.${part}`), text);
      const found = rows.filter(matches).map((row) => ({ ...row, interest }));
      fill(find(column, ".rows"), found, (row) => this.draw(row));
    });
    if (alone && before?.alone !== true) document.querySelector(".stMain")?.scrollTo(0, 0);
  }

  draw({ interest, articles, name, headline, mark, yes, no, answer }) {
    const element = fromTemplate(this.root, ".row-template");
    const part = (name) => find(element, `.${name}`);
    const tally = `${yes} of ${yes + no} voted yes`;
    for (const [each, text] of Object.entries({ name, headline, mark, tally })) write(part(each), text);
    element.dataset.article = articles[0];
    part("open").setAttribute("href", addressOf("/clusters", { interest, article: articles[0] }));
    part("bar i").style.width = `${(100 * yes) / (yes + no)}%`;
    for (const [side, value] of Object.entries({ yes: true, no: false })) {
      part(side).hidden = Boolean(answer);
      part(side).onclick = () => this.post("try_answer", { interest, articles, value, vote: [yes, no] });
    }
    part("undo").hidden = !answer;
    part("undo").onclick = () => this.post("withdraw_answer", { interest, key: answer });
    return element;
  }
}

export default mount(ClusterList);
