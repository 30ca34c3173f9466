// The list of clusters. Their names are feed text, and only enter the page through textContent.

import { Component, mount } from "./component.js";
import { find, findAll, fromTemplate, make } from "./dom.js";

const FILTERS = {
  All: () => true,
  LP: (row) => row.label === "LP",
  LN: (row) => row.label === "LN",
  RN: (row) => row.label === "RN",
  Flipped: (row) => row.flipped,
  Overridden: (row) => row.overridden,
};
const share = (row) => row.yes / (row.yes + row.no);
// The rows arrive closest first, and sorting is stable.
const ORDERS = {
  closest: () => 0,
  yes: (a, b) => share(b) - share(a) || b.yes - a.yes,
  size: (a, b) => b.size - a.size,
};

class ClusterList extends Component {
  filter = "All";
  chips = Object.keys(FILTERS).map((name) => make("button", { name, onclick: () => this.restart(name) }));

  start() {
    this.part("find").oninput = () => this.restart();
    this.part("order").onchange = () => this.restart();
    // Streamlit's own shortcuts cannot tell that a field inside a shadow root has the focus.
    this.part("find").onkeydown = (event) => event.stopPropagation();
    this.part("filters").append(...this.chips);
  }

  receive(before) {
    const { data } = this;
    for (const [vote, colour] of Object.entries(data.colours)) {
      this.part("clusters").style.setProperty(`--${vote}`, colour);
    }
    if (JSON.stringify(data.rows) !== JSON.stringify(before?.rows)) this.paint();
    const asked = this.pending.findLast((event) => event.kind === "open_cluster");
    this.highlight(asked?.fields.article ?? data.opened);
    if (data.opened !== before?.opened) this.scrollToOpened();
    if (data.reveal && data.reveal !== sessionStorage.revealedCluster) this.reveal();
  }

  restart(filter = this.filter) {
    this.filter = filter;
    this.paint();
    this.highlight(this.data.opened);
    this.part("rows").scrollTop = 0;
  }

  paint() {
    const wanted = this.part("find", HTMLInputElement).value.trim().toLowerCase();
    const matches = (text) => text.toLowerCase().includes(wanted);
    const found = this.data.rows.filter((row) => [row.name, row.headline, ...row.words].some(matches));
    for (const chip of this.chips) {
      const count = found.filter(FILTERS[chip.name]).length;
      chip.textContent = `${chip.name} ${count}`;
      chip.ariaPressed = String(chip.name === this.filter);
      chip.hidden = !count && chip.name !== this.filter && chip.name !== "All";
    }
    const rows = found.filter(FILTERS[this.filter]).sort(ORDERS[this.part("order", HTMLSelectElement).value]);
    this.part("rows").replaceChildren(...rows.map((row) => this.draw(row)));
    this.part("none").hidden = rows.length > 0;
  }

  draw(row) {
    const element = fromTemplate(this.root, ".row-template");
    const write = (name, textContent) => Object.assign(find(element, `.${name}`), { textContent });
    Object.assign(element.dataset, { article: row.article, label: row.label });
    write("glyph", row.glyph).style.color = row.colour;
    write("name", row.name).title = row.name;
    write("headline", row.headline).hidden = row.headline === row.name;
    write("about", `${row.path} · ${row.size} ${row.size === 1 ? "story" : "stories"}`);
    write("tally", `${row.yes} yes, ${row.no} no`);
    find(element, ".votes i").style.width = `${100 * share(row)}%`;
    find(element, ".facts").append(...row.marks.map((mark) => make("span", { className: "mark" }, mark)));
    element.onclick = () => {
      this.highlight(row.article);
      this.post("open_cluster", { article: row.article });
    };
    return element;
  }

  highlight(article) {
    for (const element of findAll(this.root, ".cluster")) {
      element.ariaCurrent = String(Number(element.dataset.article) === article);
    }
  }

  scrollToOpened() {
    const [rows, row] = [this.part("rows"), findAll(this.root, ".cluster[aria-current=true]")[0]];
    const offset = row ? row.offsetTop - rows.scrollTop : 0;
    if (offset < 0 || offset > rows.clientHeight) rows.scrollTop = row.offsetTop - rows.clientHeight / 3;
  }

  // The open cluster is drawn after this list, and on a narrow screen below it.
  reveal() {
    sessionStorage.revealedCluster = this.data.reveal;
    // A late or slow scroll would close a menu that the reader has opened meanwhile.
    const until = performance.now() + 3000;
    const scroll = () => {
      const [panel] = findAll(document, ".st-key-cluster");
      if (!panel?.querySelector("[role=combobox]") && performance.now() < until) {
        requestAnimationFrame(scroll);
        return;
      }
      const top = panel?.getBoundingClientRect().top;
      if (!(top < 0 || top > innerHeight / 2)) return;
      panel.style.scrollMarginTop = "calc(4.5rem + var(--draft-bar, 0rem))";
      panel.scrollIntoView();
    };
    scroll();
  }
}

export default mount(ClusterList);
