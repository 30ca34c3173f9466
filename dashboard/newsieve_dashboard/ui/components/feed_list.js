// The list of feeds. Names, folders and causes are feed text, and only enter through textContent.

/** @import { Feed, FeedsData } from "./types" */
import { Component, mount } from "./component.js";
import { count, find, fromTemplate, make } from "./dom.js";
import { FeedDialog } from "./feed_dialog.js";

const isBroken = (feed) => feed.status === "failing" || feed.status === "gone";
const isIn = (feed, folder) => `${feed.folder}/`.startsWith(`${folder}/`);
const NUMBERS = ["articles_a_day", "articles", "picks", "ticks"];
// The feeds of a selection that each action would touch.
const ACTIONS = {
  move: () => true,
  retry: isBroken,
  pause: (feed, fetched) => fetched && feed.status !== "paused",
  resume: (feed) => feed.status === "paused",
  remove: () => true,
};
const EDITS = { retry: { retry: true }, pause: { paused: true }, resume: { paused: false } };

/** @extends {Component<FeedsData>} */
class FeedList extends Component {
  filter = "All";
  order = "folder";
  sign = -1;
  anyPicks = false;
  /** @type {Set<number>} */
  selected = new Set();
  /** @type {Map<string, HTMLElement>} */
  elements = new Map();
  dialog = new FeedDialog(find(this.root, "dialog", HTMLDialogElement), this.change.bind(this));
  /** @type {Record<string, (feed: Feed) => unknown>} */
  filters = {
    All: () => true,
    Broken: isBroken,
    "Missed items": (feed) => feed.status === "missed",
    Paused: (feed) => feed.status === "paused",
    // Before the first pick it would say nothing of any feed.
    "Never picked": (feed) => this.anyPicks && feed.articles && !feed.picks && !feed.ticks && !feed.foreign,
    "Other language": (feed) => feed.foreign,
    Selected: (feed) => this.selected.has(feed.id),
  };

  start() {
    for (const name of Object.keys(this.filters)) {
      this.part("filters").append(make("button", { name, onclick: () => this.paint({ filter: name }) }));
    }
    for (const button of this.buttons("columns")) {
      button.onclick = () => this.paint({ order: button.name, sign: button.name === this.order ? -this.sign : -1 });
    }
    for (const button of this.buttons("actions")) button.onclick = () => this.act(button.name);
    this.part("find").oninput = () => this.paint();
    this.part("clear").onclick = () => this.select(this.data.rows, false);
    this.part("undo").onclick = () => this.undo();
    // Streamlit's own shortcuts cannot tell that a field inside a shadow root has the focus.
    this.part("list").onkeydown = (event) => event.stopPropagation();
  }

  /** @param {string} name */
  buttons(name) {
    return [...this.part(name).querySelectorAll("button")].filter((button) => button.name);
  }

  receive() {
    this.paint({ anyPicks: this.data.rows.some((feed) => feed.picks) });
  }

  select(feeds, selected) {
    for (const feed of feeds) this.selected[selected ? "add" : "delete"](feed.id);
    this.paint();
  }

  touchedBy(action) {
    return this.data.rows.filter((feed) => this.selected.has(feed.id) && ACTIONS[action](feed, this.data.fetched));
  }

  act(action) {
    if (action === "move" || action === "remove") this.dialog.open(action, this.touchedBy(action), this.data);
    else this.change("edit", this.touchedBy(action), { edit: EDITS[action] });
  }

  change(action, feeds, details = {}, keepsSelection = false) {
    if (!keepsSelection) this.selected.clear();
    this.post(`${action}_feeds`, { feeds: feeds.map((feed) => feed.id), ...details });
    this.paint();
  }

  undo() {
    this.post("undo_feeds", { key: this.data.changed?.key });
    this.paint();
  }

  paint(changes = {}) {
    Object.assign(this, changes);
    const words = this.part("find", HTMLInputElement).value.toLowerCase().split(/\s+/);
    const found = this.data.rows.filter((feed) => {
      const text = `${feed.title} ${feed.folder} ${feed.address}`.toLowerCase();
      return words.every((word) => text.includes(word));
    });
    // A list that an action has emptied gives way to the whole one.
    if (!this.data.rows.some(this.filters[this.filter])) this.filter = "All";
    for (const chip of this.buttons("filters")) {
      const number = found.filter(this.filters[chip.name]).length;
      chip.textContent = `${chip.name} ${number}`;
      chip.ariaPressed = String(chip.name === this.filter);
      chip.hidden = !number && chip.name !== this.filter && chip.name !== "All";
    }
    const listed = found.filter(this.filters[this.filter]);
    this.paintRows(listed);
    this.paintBar(listed);
    this.part("none").hidden = listed.length > 0 || !this.data.rows.length;
    this.part("list").ariaBusy = String(this.pending.length > 0);
  }

  paintBar(listed) {
    const selected = this.data.rows.filter(this.filters.Selected);
    const unseen = selected.filter((feed) => !listed.includes(feed)).length;
    this.part("actions").hidden = !selected.length;
    this.part("selected").textContent = `${selected.length} selected${unseen ? `, ${unseen} not shown` : ""}`;
    for (const button of this.buttons("actions")) {
      const touched = this.touchedBy(button.name).length;
      button.dataset.label ??= button.textContent;
      button.textContent = button.dataset.label + (touched < selected.length ? ` (${touched})` : "");
      button.hidden = !touched;
    }
    const changed = this.pending.length ? { text: "Saving…", key: null } : this.data.changed;
    this.part("bar").hidden = !selected.length && !changed;
    this.part("hint").hidden = !this.data.rows.length;
    this.part("languages").hidden = this.filter !== "Other language";
    this.part("message").hidden = !changed;
    this.part("said").textContent = changed?.text ?? "";
    this.part("undo").hidden = !changed?.key;
  }

  // The feeds arrive by folder and name.
  paintRows(listed) {
    const { order, sign } = this;
    const grouped = order === "folder" && this.data.rows.some((feed) => feed.folder);
    // Among equals the busiest comes first, as it has had the most chances.
    if (order !== "folder") listed.sort((a, b) => sign * (a[order] - b[order]) || b.articles - a.articles);
    const groups = new Map();
    for (const feed of listed) {
      const folder = grouped ? feed.folder : null;
      groups.set(folder, [...(groups.get(folder) ?? []), this.feedRow(feed)]);
    }
    const rows = [...groups].flatMap(([folder, feeds]) =>
      grouped ? [this.folderRow(folder, listed), ...feeds] : feeds,
    );
    const body = this.part("rows");
    // Moving a row would take the focus from it.
    if (rows.length !== body.children.length || rows.some((row, at) => row !== body.children[at])) {
      body.replaceChildren(...rows);
    }
    body.classList.toggle("grouped", grouped);
    this.bind(this.part("all"), listed);
    for (const button of this.buttons("columns")) {
      const ascending = sign > 0 || order === "folder";
      find(this.part("columns"), `th:has([name=${button.name}])`).ariaSort =
        button.name === order ? (ascending ? "ascending" : "descending") : null;
    }
  }

  element(kind, key) {
    const name = `${kind} ${key}`;
    const element = this.elements.get(name) ?? fromTemplate(this.root, `.${kind}-template`);
    this.elements.set(name, element);
    return element;
  }

  folderRow(folder, listed) {
    const [row, title] = [this.element("folder", folder), folder || "No folder"];
    const feeds = listed.filter((feed) => isIn(feed, folder));
    find(row, ".title").textContent = title;
    find(row, ".size").textContent = count(feeds.length, "feed");
    this.bind(row.querySelector("input"), feeds).ariaLabel = `Select the folder ${title}`;
    return row;
  }

  feedRow(feed) {
    const row = this.element("feed", feed.id);
    row.className = `feed ${feed.status}`;
    for (const name of ["title", "folder", "health", "address"]) find(row, `.${name}`).textContent = feed[name];
    find(row, ".foreign").hidden = !feed.foreign;
    find(row, ".full-text").hidden = !feed.fetch_full_text;
    for (const name of NUMBERS) {
      const [cell, value] = [find(row, `.${name}`), feed[name]];
      cell.textContent = value.toLocaleString(
        "en",
        value < 1 ? { maximumSignificantDigits: 1 } : { maximumFractionDigits: 0 },
      );
      cell.classList.toggle("zero", !value);
    }
    this.bind(row.querySelector("input"), [feed]).ariaLabel = `Select ${feed.title}`;
    find(row, ".edit").onclick = () => this.dialog.open("edit", [feed], this.data);
    return row;
  }

  bind(checkbox, feeds) {
    const selected = feeds.filter(this.filters.Selected).length;
    return Object.assign(checkbox, {
      checked: selected > 0 && selected === feeds.length,
      indeterminate: selected > 0 && selected < feeds.length,
      onchange: () => this.select(feeds, checkbox.checked),
    });
  }
}

export default mount(FeedList);
