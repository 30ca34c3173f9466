// The list of cards. Clicks show at once and are then sent to Python. Cards that the reader has
// seen keep their places, and a new ranking fills in below them.

const COMPACT = "newsieve.compact";
const TOAST_MILLISECONDS = 4000;
const CHANGES = {
  label: { tick: "ticking", rejection: "“Not this” on", null: "unlabelling" },
  read: { true: "reading", false: "unreading" },
  saved: { true: "saving", false: "unsaving" },
};

class ArticleList {
  constructor(root, signal) {
    this.root = root;
    this.outbox = new Outbox();
    this.cards = [];
    // For each action made here, what to show at once if it is undone. The store has the last word.
    this.reversals = new Map();
    this.watcher = new IntersectionObserver((entries) => this.notice(entries));
    this.ahead = new IntersectionObserver(() => this.loadMore(), { scrollMargin: "800px" });
    this.ahead.observe(this.part("end"));
    for (const button of root.querySelectorAll("[data-command]")) {
      button.onclick = () => this.act(button.dataset.command);
    }
    this.listen(signal);
  }

  listen(signal) {
    const on = (name, listener) => addEventListener(name, listener, { capture: true, signal });
    onKey((action) => this.press(action), signal);
    onMove(() => this.paint(), signal);
    on("beforeunload", (event) => this.outbox.pending.some((each) => each.key) && event.preventDefault());
    on("scroll", () => {
      clearTimeout(this.scrolling);
      this.scrolling = setTimeout(() => this.keepPlace(), 150);
    });
    // Only the browser knows the order on the screen, and an export has to follow it.
    on("click", (event) => {
      if (!event.target.closest?.(".st-key-export")) return;
      const cards = this.cards.map(({ row }) => [row.id, row.interest]);
      this.outbox.post({ kind: "order", list: this.data.list, cards });
    });
    // What follows the list waits for this, or it would stand alone while the page loads.
    document.body.toggleAttribute("data-listed", true);
    signal.onabort = () => {
      document.body.toggleAttribute("data-listed", false);
      clearTimeout(this.scrolling);
      this.outbox.close();
      this.watcher.disconnect();
      this.ahead.disconnect();
    };
  }

  part(name) {
    return this.root.querySelector(`.${name}`);
  }

  // From the moment that the reader goes elsewhere until Python has drawn that, nothing here acts.
  get isLeft() {
    return !isAt(this.data.address);
  }

  receive({ data, setStateValue }) {
    const [isNewList, isFirst] = [data.list !== this.data?.list, !this.data];
    const hasMoved = JSON.stringify(data.address) !== JSON.stringify(this.data?.address);
    this.data = data;
    this.outbox.connect(setStateValue, data.session, data.acknowledged);
    if (isNewList) this.place([]);
    this.arrange(this.cards.slice(0, this.cards.findLastIndex((card) => card.seen) + 1));
    if (data.bar && hasMoved) this.sought = history.state?.place;
    if (this.sought) this.findPlace();
    else if (data.bar && isNewList && !isFirst) this.scrollToTop();
  }

  arrange(kept) {
    const nameOf = (row) => `${row.id} ${row.interest}`;
    const rows = new Map([...this.data.held, ...this.data.rows].map((row) => [nameOf(row), row]));
    for (const card of kept) card.update(rows.get(nameOf(card.row)));
    // Another interest or copy may now stand for a story, but the card that was seen stays.
    const taken = new Set(kept.map((card) => card.row.story));
    const spare = new Map(this.cards.slice(kept.length).map((card) => [nameOf(card.row), card]));
    const fresh = this.data.rows
      .filter((row) => !taken.has(row.story))
      .map((row) => Object.assign(spare.get(nameOf(row)) ?? this.newCard(), { row: { ...row }, seen: false }));
    this.place([...kept, ...fresh]);
    for (const card of fresh) {
      this.watcher.unobserve(card.element);
      this.watcher.observe(card.element);
    }
    for (const card of this.cards) Object.assign(card.detail, this.data.details[card.row.id]);
    this.outbox.pending.forEach((event) => this.show(event));
    this.paint();
    this.loadMore();
  }

  newCard() {
    return new Card(this.part("card-template"), this.data.interests, (...click) => this.act(...click));
  }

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
    if (!wanted.has(this.current)) this.current = null;
  }

  paint() {
    for (const card of this.cards) {
      card.paint();
      card.element.classList.toggle("current", card === this.current);
    }
    const { bar, rows, more, empty } = this.data;
    const list = this.part("list");
    list.inert = this.isLeft;
    list.ariaBusy = this.isLeft || this.outbox.pending.length > 0;
    list.classList.toggle("compact", Boolean(bar && localStorage.getItem(COMPACT)));
    this.part("empty").textContent = rows.length || (this.cards.length && !bar) ? "" : empty;
    this.part("end").textContent = more ? "Loading more…" : "";
    this.part("reorder").hidden = !bar || !this.isOutOfOrder();
    this.part("bar").hidden = !bar;
    if (!bar) return;
    this.part("name").textContent = bar.name;
    this.part("heading").textContent = bar.heading;
    this.part("density").ariaPressed = list.classList.contains("compact");
    const [unread, last] = [this.unreadCount(), this.lastAction()];
    this.part("mark-all").textContent = `Mark ${unread ? unread.toLocaleString("en") : "all"} read`;
    this.part("mark-all").disabled = !unread;
    this.part("undo").disabled = !last;
    this.part("undo").title = `Undo ${last?.summary ?? ""} (u)`;
  }

  // Python counts its list. A card may have left that, and still be here.
  unreadCount() {
    const strays = this.cards.filter(({ row }) => row.unlisted && !row.read && !row.label);
    return this.data.bar.unread + strays.length;
  }

  isOutOfOrder() {
    const untouched = (row) => !row.label && !row.read && !touched.has(row.story);
    const touched = new Set(this.cards.filter((c) => c.row.label || c.row.read).map((c) => c.row.story));
    const shown = this.cards.map((card) => card.row).filter(untouched);
    const ranked = this.data.rows.filter(untouched);
    return shown.some((row, index) => row.story !== ranked[index]?.story);
  }

  notice(entries) {
    const visible = new Set(entries.filter((e) => e.isIntersecting).map((entry) => entry.target));
    for (const card of this.cards) card.seen ||= visible.has(card.element);
  }

  loadMore(loaded) {
    const isNear = loaded || this.part("end").getBoundingClientRect().top < innerHeight + 800;
    const isAsked = this.outbox.pending.some((event) => event.kind === "more");
    if (!this.data?.more || !isNear || isAsked) return;
    this.outbox.post({ kind: "more", list: this.data.list, value: loaded ?? this.data.rows.length });
  }

  keepPlace() {
    if (!this.data.bar || this.isLeft || this.sought) return;
    markPlace(this.cards, this.top + 4);
  }

  findPlace() {
    const card = cardAt(this.sought, this.cards);
    if (!card && this.data.more && this.cards.length <= this.sought.first) return this.loadMore(this.sought.first);
    this.sought = null;
    if (card) card.element.scrollIntoView({ block: "start" });
    else this.scrollToTop();
  }

  scrollToTop() {
    this.part("list").scrollIntoView({ block: "start" });
  }

  press(action) {
    const isCovered = this.part("help").open ? action !== "help" : !this.part("list").checkVisibility();
    if (!isCovered) this.act(action);
  }

  act(action, card = this.current, subject = {}) {
    if (this.isLeft && action !== "search") return;
    const onList = {
      next: () => this.move(1),
      previous: () => this.move(-1),
      undo: () => this.undo(),
      reorder: () => this.reorder(),
      "mark-all": () => this.data.bar && this.markAll(),
      compact: () => this.toggleCompact(),
      search: () => dispatchEvent(new Event("newsieve:search")),
      help: () => (this.part("help").open ? this.part("help").close() : this.part("help").showModal()),
    };
    const onCard = {
      tick: () => this.toggleLabel(card, "tick"),
      reject: () => this.toggleLabel(card, "rejection"),
      mark: () => this.change(card, "read", !card.row.read),
      save: () => this.change(card, "saved", !card.row.saved),
      visit: () => card.row.read || this.change(card, "read", true),
      open: () => card.part("title").click(),
      expand: () => this.toggleDetail(card, "text") && onCard.visit(),
      why: () => this.toggleDetail(card, "why"),
      fetch: () => this.outbox.post(this.eventFor(card, "fetch")),
      cluster: () => go(addressOf("/clusters", { interest: card.row.interest, article: card.row.id })),
      ignore: () => this.toggleWord(card, subject.word),
      split: () => this.perform({ kind: "split", article: Number(subject.copy) }, "the split"),
    };
    if (onList[action]) onList[action]();
    else if (card) {
      this.current = card;
      onCard[action]?.();
    }
    this.paint();
  }

  // Where the cards come into view.
  get top() {
    return this.data.bar ? this.part("bar").getBoundingClientRect().bottom : 0;
  }

  toggleCompact() {
    const first = this.cards.find((card) => card.element.getBoundingClientRect().bottom > this.top + 4);
    localStorage.setItem(COMPACT, localStorage.getItem(COMPACT) ? "" : "on");
    for (const card of this.cards) card.open = { text: false, why: false };
    this.paint();
    if (first !== this.cards[0]) first?.element.scrollIntoView({ block: "start" });
  }

  move(step) {
    const firstInView = this.cards.findIndex((c) => c.element.getBoundingClientRect().top >= this.top - 1);
    const index = this.current ? this.cards.indexOf(this.current) + step : firstInView;
    this.current = this.cards[index] ?? this.current;
    this.current?.element.focus({ preventScroll: true });
    this.current?.element.scrollIntoView({ block: "nearest" });
  }

  reorder() {
    this.current = null;
    this.arrange([]);
    this.scrollToTop();
  }

  eventFor({ row }, kind, value) {
    return { kind, value, list: this.data.list, article: row.id, story: row.story, interest: row.interest };
  }

  toggleLabel(card, label) {
    this.change(card, "label", card.row.label === label ? null : label);
  }

  toggleWord(card, word) {
    const event = { ...this.eventFor(card, "ignore", !card.row.ignored.includes(word)), word };
    this.perform(event, `the change to “${word}”`, !event.value);
  }

  toggleDetail(card, name) {
    card.open[name] = !card.open[name];
    if (card.open[name]) this.outbox.post(this.eventFor(card, name));
    else card.element.scrollIntoView({ block: "nearest" });
    return card.open[name];
  }

  change(card, kind, value) {
    card.seen = true;
    const summary = `${CHANGES[kind][value]} “${card.row.title}”`;
    this.perform(this.eventFor(card, kind, value), summary, card.row[kind]);
  }

  markAll() {
    if (!this.unreadCount()) return;
    const articles = this.cards.filter(({ row }) => !row.read && !row.label).map((card) => card.row.id);
    const event = { kind: "read-all", listing: this.data.bar.listing, articles, value: true };
    this.perform(event, "marking all read", false);
  }

  perform(event, summary, valueBefore) {
    const key = randomKey();
    this.reversals.set(key, { ...event, summary, value: valueBefore });
    this.post({ ...event, key, summary });
  }

  // The store's log gives the order, after what is still on its way there.
  lastAction() {
    const { pending } = this.outbox;
    const undone = new Set(pending.map((event) => event.undoes));
    const actions = [...pending.filter((event) => event.key && !event.undoes).reverse(), ...this.data.undoable];
    const last = actions.find((action) => !undone.has(action.key));
    return last && { key: last.key, summary: (this.reversals.get(last.key) ?? last).summary };
  }

  undo() {
    const action = this.lastAction();
    if (action) this.post({ ...this.reversals.get(action.key), undoes: action.key, key: action.key });
    this.toast(action ? `Undone: ${action.summary}` : "Nothing to undo");
  }

  toast(text) {
    clearTimeout(this.toasting);
    this.part("toast").textContent = text;
    this.toasting = setTimeout(() => (this.part("toast").textContent = ""), TOAST_MILLISECONDS);
  }

  post(event) {
    this.show(event);
    this.outbox.post(event);
  }

  show(event) {
    for (const card of event.key ? this.cards : []) card.apply(event);
  }
}

export default (component) => mount(ArticleList, component);
