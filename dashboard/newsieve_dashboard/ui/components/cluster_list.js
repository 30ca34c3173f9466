// The list of clusters. Their names are feed text, and only enter the page through textContent.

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

class ClusterList {
  constructor(root) {
    this.root = root;
    this.filter = "All";
    this.part("find").oninput = () => this.restart();
    this.part("order").onchange = () => this.restart();
    // Streamlit's own shortcuts cannot tell that a field inside a shadow root has the focus.
    this.part("find").onkeydown = (event) => event.stopPropagation();
    this.chips = Object.keys(FILTERS).map((name) => {
      const onclick = () => this.restart(name);
      return this.part("filters").appendChild(Object.assign(document.createElement("button"), { name, onclick }));
    });
  }

  part(name, parent = this.root) {
    return parent.querySelector(`.${name}`);
  }

  receive({ data, setStateValue }) {
    const before = this.data;
    Object.assign(this, { data, setStateValue });
    for (const [vote, colour] of Object.entries(data.colours)) {
      this.part("clusters").style.setProperty(`--${vote}`, colour);
    }
    if (JSON.stringify(data.rows) !== JSON.stringify(before?.rows)) this.paint();
    this.highlight(data.opened);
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
    const wanted = this.part("find").value.trim().toLowerCase();
    const matches = (text) => text.toLowerCase().includes(wanted);
    const found = this.data.rows.filter((row) => [row.name, row.headline, ...row.words].some(matches));
    for (const chip of this.chips) {
      const count = found.filter(FILTERS[chip.name]).length;
      chip.textContent = `${chip.name} ${count}`;
      chip.ariaPressed = chip.name === this.filter;
      chip.hidden = !count && chip.name !== this.filter && chip.name !== "All";
    }
    const rows = found.filter(FILTERS[this.filter]).sort(ORDERS[this.part("order").value]);
    this.part("rows").replaceChildren(...rows.map((row) => this.draw(row)));
    this.part("none").hidden = rows.length > 0;
  }

  draw(row) {
    const element = this.part("row-template").content.firstElementChild.cloneNode(true);
    const write = (name, textContent) => Object.assign(this.part(name, element), { textContent });
    Object.assign(element.dataset, { article: row.article, label: row.label });
    write("glyph", row.glyph).style.color = row.colour;
    write("name", row.name).title = row.name;
    write("headline", row.headline).hidden = row.headline === row.name;
    write("about", `${row.path} · ${row.size} ${row.size === 1 ? "story" : "stories"}`);
    write("tally", `${row.yes} yes, ${row.no} no`);
    this.part("votes i", element).style.width = `${100 * share(row)}%`;
    for (const textContent of row.marks) {
      const mark = Object.assign(document.createElement("span"), { className: "mark", textContent });
      this.part("facts", element).append(mark);
    }
    element.onclick = () => {
      this.highlight(row.article);
      // The time makes a second click on the same cluster a new value.
      this.setStateValue("click", { article: row.article, time: Date.now() });
    };
    return element;
  }

  highlight(article) {
    for (const element of this.part("rows").children) {
      element.ariaCurrent = Number(element.dataset.article) === article;
    }
  }

  scrollToOpened() {
    const [rows, row] = [this.part("rows"), this.part("cluster[aria-current=true]")];
    const offset = row ? row.offsetTop - rows.scrollTop : 0;
    if (offset < 0 || offset > rows.clientHeight) rows.scrollTop = row.offsetTop - rows.clientHeight / 3;
  }

  // The open cluster is drawn after this list, and on a narrow screen below it.
  reveal() {
    sessionStorage.revealedCluster = this.data.reveal;
    // A late or slow scroll would close a menu that the reader has opened meanwhile.
    const until = performance.now() + 3000;
    const scroll = () => {
      const panel = document.querySelector(".st-key-cluster");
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

export default function (component) {
  const root = component.parentElement;
  root.clusterList ??= new ClusterList(root);
  root.clusterList.receive(component);
}
