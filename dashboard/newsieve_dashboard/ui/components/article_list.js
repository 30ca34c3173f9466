// The list of cards. A click shows at once, and is then sent to Python.

/** @import { Effect, ListData, Row } from "./types" */
import { isAt, onMove } from "./address.js";
import { cardAt, markPlace } from "./bookmark.js";
import { Card } from "./card.js";
import { CARD_ACTIONS } from "./card_actions.js";
import { Component, mount } from "./component.js";
import { closest, count, findAll, fromTemplate } from "./dom.js";
import { onKey } from "./keys.js";
import { arrange, isOutOfOrder, isUntouched, nameOf } from "./order.js";
import { randomKey } from "./outbox.js";
import { Question } from "./question.js";
import { Views } from "./views.js";

const COMPACT = "newsieve.compact";
const TOAST_MILLISECONDS = 4000;
const SCROLL_REST_MILLISECONDS = 150;
// More cards are asked for when the end of the list is this near.
const AHEAD_PIXELS = 800;

/**
 * For each action made in this tab: its name, and what to show at once if it is undone.
 * @type {Map<string, { summary: string, reverse?: Effect }>}
 */
const performed = new Map();

/** @extends {Component<ListData>} */
export class ArticleList extends Component {
  /** @type {Card[]} */
  cards = [];
  /** @type {Card | undefined} */
  current;
  /** @type {import("./bookmark.js").Place | undefined} */
  sought;
  /** The place to go on from, if the next list is this one without what has been muted. */
  resumed;
  scrolling = 0;
  toasting = 0;
  watcher = new IntersectionObserver((entries) => this.notice(entries));
  views = new Views(this.post.bind(this), this.signal);
  question = new Question(this);
  help = this.part("help", HTMLDialogElement);

  /** @type {Record<string, () => unknown>} */
  commands = {
    next: () => this.move(1),
    previous: () => this.move(-1),
    undo: () => this.undo(),
    reorder: () => this.reorder(),
    "mark-all": () => this.markAll(),
    compact: () => this.toggleCompact(),
    search: () => dispatchEvent(new Event("newsieve:search")),
    help: () => (this.help.open ? this.help.close() : this.help.showModal()),
  };

  start() {
    const { signal } = this;
    const on = (name, listener) => addEventListener(name, listener, { capture: true, signal });
    for (const button of findAll(this.root, "[data-command]")) {
      button.onclick = () => this.act(String(button.dataset.command));
    }
    onKey((action) => this.press(action), signal);
    onMove(() => this.paint(), signal);
    on("scroll", () => {
      clearTimeout(this.scrolling);
      this.scrolling = setTimeout(() => this.keepPlace(), SCROLL_REST_MILLISECONDS);
    });
    // Only the browser knows the order on the screen, and an export has to follow it.
    on("click", (event) => {
      if (!closest(event, ".st-key-export, .st-key-brief")) return;
      this.post("note_order", { name: this.data.list, order: this.rows.map((row) => [row.id, row.interest]) });
    });
    const ahead = new IntersectionObserver(() => this.loadMore(), { scrollMargin: `${AHEAD_PIXELS}px` });
    ahead.observe(this.part("end"));
    signal.onabort = () => {
      clearTimeout(this.scrolling);
      this.watcher.disconnect();
      ahead.disconnect();
    };
  }

  get rows() {
    return this.cards.map((card) => card.row);
  }

  // From the moment that the reader goes elsewhere until Python has drawn that, nothing here acts.
  get isLeft() {
    return !isAt(this.data.address);
  }

  // Where the cards come into view.
  get top() {
    return this.data.bar ? this.part("bar").getBoundingClientRect().bottom : 0;
  }

  /** @param {ListData} [before] */
  receive(before) {
    const { list, address, bar } = this.data;
    if (list !== before?.list) this.place([]);
    this.rearrange(this.cards.findLastIndex((card) => card.seen) + 1);
    if (list !== before?.list && this.resumed) [this.sought, this.resumed] = [this.resumed, undefined];
    if (bar && JSON.stringify(address) !== JSON.stringify(before?.address)) this.sought = history.state?.place;
    if (this.sought) this.findPlace(this.sought);
    else if (bar && before && list !== before.list) this.scrollToTop();
  }

  /** @param {number} kept How many of the first cards keep their places. */
  rearrange(kept) {
    const byName = new Map(this.cards.map((card) => [nameOf(card.row), card]));
    const cards = arrange(this.rows.slice(0, kept), this.data).map((row) =>
      Object.assign(byName.get(nameOf(row)) ?? this.newCard(row), { row }),
    );
    this.place(cards);
    for (const card of cards.slice(kept)) {
      card.seen = false;
      this.watcher.unobserve(card.element);
      this.watcher.observe(card.element);
    }
    for (const card of cards) Object.assign(card.detail, this.data.details[card.row.id]);
    for (const { effect } of this.pending) this.show(effect);
    this.paint();
    this.loadMore();
  }

  /** @param {Row} row */
  newCard(row) {
    const card = new Card(fromTemplate(this.root, ".card-template"), row, this.data.interests, this.act.bind(this));
    this.views.watch(card);
    return card;
  }

  /** @param {Card[]} cards */
  place(cards) {
    const list = this.part("cards");
    const wanted = new Set(cards);
    for (const card of this.cards.filter((card) => !wanted.has(card))) {
      this.watcher.unobserve(card.element);
      card.entry.remove();
    }
    cards.forEach((card, index) => {
      if (list.children[index] !== card.entry) list.insertBefore(card.entry, list.children[index]);
    });
    this.cards = cards;
    this.current = cards.find((card) => card === this.current);
  }

  paint() {
    for (const card of this.cards) {
      card.paint();
      card.element.classList.toggle("current", card === this.current);
    }
    const { bar, rows, more, empty, timeline } = this.data;
    const list = this.part("list");
    list.inert = this.isLeft;
    list.ariaBusy = String(this.isLeft || this.pending.length > 0);
    list.classList.toggle("compact", timeline || Boolean(bar && localStorage.getItem(COMPACT)));
    list.classList.toggle("timeline", timeline);
    this.part("empty").textContent = rows.length || (this.cards.length && !bar) ? "" : empty;
    this.part("end").textContent = more ? "Loading more…" : "";
    this.part("reorder").hidden = !bar || !isOutOfOrder(this.rows, rows);
    this.part("bar").hidden = !bar;
    if (bar) this.paintBar(bar);
    this.question.paint();
  }

  /** @param {NonNullable<ListData["bar"]>} bar */
  paintBar(bar) {
    const [unread, last] = [this.unreadCount(), this.lastAction()];
    const others = unread - (bar.picks ?? unread);
    this.part("name").textContent = bar.name;
    this.part("heading").textContent = bar.heading + (others > 0 ? ` and ${count(others, "other")}` : "");
    this.part("density").ariaPressed = String(this.part("list").classList.contains("compact"));
    this.part("mark-all").textContent = `Mark ${unread ? unread.toLocaleString("en") : "all"} read`;
    this.part("mark-all").toggleAttribute("disabled", !unread);
    this.part("undo").toggleAttribute("disabled", !last);
    this.part("undo").title = `Undo ${last?.summary ?? ""} (u)`;
  }

  // Python counts its list. A card may have left that, and still be here.
  unreadCount() {
    const { bar } = this.data;
    return bar ? bar.unread + this.rows.filter((row) => row.unlisted && isUntouched(row)).length : 0;
  }

  /** @param {IntersectionObserverEntry[]} entries */
  notice(entries) {
    const visible = new Set(entries.filter((entry) => entry.isIntersecting).map((entry) => entry.target));
    for (const card of this.cards) card.seen ||= visible.has(card.element);
  }

  /** @param {number} [beyond] The place of a card that is wanted, however far off it is. */
  loadMore(beyond) {
    const { list: name, rows, more } = this.data;
    const isNear = beyond || this.part("end").getBoundingClientRect().top < innerHeight + AHEAD_PIXELS;
    const isAsked = this.pending.some((event) => event.kind === "load_more");
    if (more && isNear && !isAsked) this.post("load_more", { name, loaded: beyond ?? rows.length });
  }

  keepPlace() {
    if (this.data.bar && !this.isLeft && !this.sought) markPlace(this.cards, this.top + 4);
  }

  /** @param {import("./bookmark.js").Place} place */
  findPlace(place) {
    const card = cardAt(place, this.cards);
    if (!card && this.data.more && this.cards.length <= place.first) return this.loadMore(place.first);
    this.sought = undefined;
    if (card) card.element.scrollIntoView({ block: "start" });
    else this.scrollToTop();
  }

  scrollToTop() {
    this.part("list").scrollIntoView({ block: "start" });
  }

  /** @param {string} action */
  press(action) {
    const isCovered = this.help.open ? action !== "help" : !this.part("list").checkVisibility();
    if (!isCovered) this.act(action);
  }

  /**
   * @param {string} action One of the list's commands, or of the actions on a card.
   * @param {Card} [card]
   * @param {DOMStringMap} [subject] The data of the element that was clicked.
   */
  act(action, card = this.current, subject = {}) {
    if (this.isLeft && action !== "search") return;
    if (this.commands[action]) this.commands[action]();
    else if (card) {
      this.select(card);
      CARD_ACTIONS[action]?.(this, card, subject);
    }
    this.paint();
  }

  /**
   * Make a card the one that the next key is meant for. From now on no new ranking moves it.
   * @param {Card} card
   */
  select(card) {
    this.current = card;
    card.seen = true;
  }

  /** @param {number} step */
  move(step) {
    const firstInView = this.cards.findIndex((card) => card.element.getBoundingClientRect().top >= this.top - 1);
    const card = this.cards[this.current ? this.cards.indexOf(this.current) + step : firstInView] ?? this.current;
    if (!card) return;
    this.select(card);
    card.element.focus({ preventScroll: true });
    card.element.scrollIntoView({ block: "nearest" });
  }

  toggleCompact() {
    const first = this.cards.find((card) => card.element.getBoundingClientRect().bottom > this.top + 4);
    localStorage.setItem(COMPACT, localStorage.getItem(COMPACT) ? "" : "on");
    for (const card of this.cards) card.open = { text: false, sources: false, why: false };
    this.paint();
    if (first !== this.cards[0]) first?.element.scrollIntoView({ block: "start" });
  }

  reorder() {
    this.current = undefined;
    this.rearrange(0);
    this.scrollToTop();
  }

  markAll() {
    if (!this.unreadCount()) return;
    const articles = this.rows.filter(isUntouched).map((row) => row.id);
    /** @type {(read: boolean) => Effect} */
    const marking = (read) => (row) => articles.includes(row.id) && Object.assign(row, { read });
    const fields = { articles, listing: this.data.bar?.listing };
    this.perform("mark_all_read", fields, "marking all read", marking(true), marking(false));
  }

  /**
   * Post an event that changes the store and can be undone. It gets a further field, `key`.
   * @param {string} kind
   * @param {Record<string, unknown>} fields
   * @param {string} summary What follows “Undo”.
   * @param {Effect} [effect]
   * @param {Effect} [reverse]
   */
  perform(kind, fields, summary, effect, reverse) {
    const key = randomKey();
    performed.set(key, { summary, reverse });
    this.post(kind, { ...fields, key }, effect);
    this.show(effect);
  }

  /** @param {Effect} [effect] */
  show(effect) {
    for (const row of this.rows) effect?.(row);
  }

  // The store's log gives the order, after what is still on its way there.
  lastAction() {
    const onTheirWay = this.pending.filter(({ fields }) => fields.key).reverse();
    const keys = (events) => events.map(({ fields }) => String(fields.key));
    const undone = new Set(keys(onTheirWay.filter(({ kind }) => kind === "undo")));
    const actions = [...keys(onTheirWay).map((key) => ({ key, summary: "the last action" })), ...this.data.undoable];
    const last = actions.find(({ key }) => !undone.has(key));
    return last && { ...last, ...performed.get(last.key) };
  }

  undo() {
    const action = this.lastAction();
    if (action) this.post("undo", { key: action.key }, action.reverse);
    this.show(action?.reverse);
    this.toast(action ? `Undone: ${action.summary}` : "Nothing to undo");
  }

  /** @param {string} text */
  toast(text) {
    clearTimeout(this.toasting);
    this.part("toast").textContent = text;
    this.toasting = setTimeout(() => this.part("toast").replaceChildren(), TOAST_MILLISECONDS);
  }
}

export default mount(ArticleList);
