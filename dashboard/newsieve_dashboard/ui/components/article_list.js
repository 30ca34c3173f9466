// The list of cards. Clicks show at once and are then sent to Python. Cards that the reader has
// seen keep their places, and a new ranking fills in below them.

const KEYS = {
  j: "next", k: "previous", o: "expand", v: "open", x: "tick", n: "reject", m: "mark",
  w: "why", u: "undo", r: "reorder", "/": "search", "?": "help",
};

class ArticleList {
  constructor(root) {
    this.root = root;
    this.outbox = new Outbox();
    this.cards = [];
    this.undos = [];
    this.watcher = new IntersectionObserver((entries) => this.notice(entries));
    this.ahead = new IntersectionObserver(() => this.loadMore(), { scrollMargin: "800px" });
    this.ahead.observe(this.part("end"));
    this.onKey = (event) => this.press(event);
    this.onLeave = (event) => this.outbox.pending.some(isChange) && event.preventDefault();
    addEventListener("keydown", this.onKey, true);
    addEventListener("beforeunload", this.onLeave);
    for (const button of root.querySelectorAll("[data-command]")) {
      button.onclick = () => this.act(button.dataset.command, this.current);
    }
  }

  close() {
    this.outbox.close();
    this.watcher.disconnect();
    this.ahead.disconnect();
    removeEventListener("keydown", this.onKey, true);
    removeEventListener("beforeunload", this.onLeave);
  }

  part(name) {
    return this.root.querySelector(`.${name}`);
  }

  receive({ data, setStateValue }) {
    const isNewList = data.list !== this.data?.list;
    this.data = data;
    this.outbox.connect(setStateValue, data.session, data.acknowledged);
    if (isNewList) this.undos = [];
    this.arrange(isNewList ? [] : this.cards.slice(0, this.cards.findLastIndex((c) => c.seen) + 1));
  }

  arrange(kept) {
    const rows = new Map(this.data.rows.map((row) => [row.story, row]));
    for (const card of kept) {
      const row = rows.get(card.row.story);
      // Another interest or copy may now stand for the story, but the card that was seen stays.
      if (row && row.interest !== card.row.interest) card.row.read = row.read;
      else if (row?.id === card.row.id) card.row = { ...row };
      else if (row) Object.assign(card.row, { label: row.label, read: row.read });
      rows.delete(card.row.story);
    }
    const spare = new Map(this.cards.slice(kept.length).map((card) => [card.row.story, card]));
    const fresh = [...rows.values()].map((row) =>
      Object.assign(spare.get(row.story) ?? this.newCard(), { row: { ...row }, seen: false }),
    );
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
    return new Card(this.part("card-template"), (...click) => this.act(...click));
  }

  place(cards) {
    const list = this.part("cards");
    const wanted = new Set(cards);
    for (const card of this.cards.filter((card) => !wanted.has(card))) {
      this.watcher.unobserve(card.element);
      card.element.remove();
    }
    cards.forEach((card, index) => {
      if (list.children[index] !== card.element) list.insertBefore(card.element, list.children[index]);
    });
    this.cards = cards;
    if (!wanted.has(this.current)) this.current = null;
  }

  paint() {
    for (const card of this.cards) {
      card.paint();
      card.element.classList.toggle("current", card === this.current);
    }
    const { data } = this;
    this.part("list").ariaBusy = this.outbox.pending.length > 0;
    this.part("bar").hidden = data.heading === null;
    this.part("heading").textContent = data.heading;
    this.part("empty").textContent = this.cards.length ? "" : data.empty;
    this.part("end").textContent = data.more ? "Loading more…" : "";
    this.part("undo").disabled = !this.undos.length;
    this.part("mark-all").disabled = !this.cards.length;
    this.part("reorder").hidden = data.heading === null || !this.isOutOfOrder();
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

  loadMore() {
    const isNear = this.part("end").getBoundingClientRect().top < innerHeight + 800;
    const isAsked = this.outbox.pending.some((event) => event.kind === "more");
    if (!this.data?.more || !isNear || isAsked) return;
    this.outbox.post({ kind: "more", list: this.data.list, value: this.data.rows.length });
  }

  press(event) {
    const target = event.composedPath()[0];
    const isTyping = target.matches?.("input:not([type=checkbox], [type=radio]), textarea, select");
    if (event.key === "Escape" && target.closest?.(".st-key-search")) {
      // Left to itself, the key would empty the box but keep the results.
      event.preventDefault();
      event.stopPropagation();
      target.blur();
    }
    const action = KEYS[event.key];
    if (!action || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("[aria-modal=true]") || !this.part("list").checkVisibility()) return;
    event.preventDefault();
    event.stopPropagation();
    this.act(action, this.current);
  }

  act(action, card, word) {
    const onList = {
      next: () => this.move(1),
      previous: () => this.move(-1),
      undo: () => this.undo(),
      reorder: () => this.reorder(),
      "mark-all": () => this.markAll(),
      search: () => document.querySelector(".st-key-search input")?.select(),
      help: () => (this.part("help").open ? this.part("help").close() : this.part("help").showModal()),
    };
    const onCard = {
      tick: () => this.toggleLabel(card, "tick"),
      reject: () => this.toggleLabel(card, "rejection"),
      mark: () => this.change(card, "read", !card.row.read),
      visit: () => card.row.read || this.change(card, "read", true),
      open: () => card.part("title").click(),
      expand: () => this.toggleDetail(card, "text") && onCard.visit(),
      why: () => this.toggleDetail(card, "why"),
      cluster: () => this.outbox.post(this.eventFor(card, "cluster")),
      ignore: () => this.toggleWord(card, word),
    };
    if (onList[action]) onList[action]();
    else if (card) {
      this.current = card;
      onCard[action]?.();
    }
    this.paint();
  }

  move(step) {
    const firstInView = this.cards.findIndex((c) => c.element.getBoundingClientRect().top >= 0);
    const index = this.current ? this.cards.indexOf(this.current) + step : firstInView;
    this.current = this.cards[index] ?? this.current;
    this.current?.element.focus({ preventScroll: true });
    this.current?.element.scrollIntoView({ block: "nearest" });
  }

  reorder() {
    this.current = null;
    this.arrange([]);
    this.part("list").scrollIntoView({ block: "start" });
  }

  eventFor(card, kind, value) {
    return { kind, value, article: card.row.id, story: card.row.story, interest: card.row.interest };
  }

  toggleLabel(card, label) {
    this.change(card, "label", card.row.label === label ? null : label);
  }

  toggleWord(card, word) {
    const event = { ...this.eventFor(card, "ignore", !card.row.ignored.includes(word)), word };
    this.undos.push({ ...event, value: !event.value });
    this.post(event);
  }

  toggleDetail(card, name) {
    card.open[name] = !card.open[name];
    if (card.open[name]) this.outbox.post(this.eventFor(card, name));
    return card.open[name];
  }

  change(card, kind, value) {
    card.seen = true;
    const key = crypto.randomUUID();
    this.undos.push({ ...this.eventFor(card, kind, card.row[kind]), undoes: key });
    this.post({ ...this.eventFor(card, kind, value), key });
  }

  markAll() {
    const unread = this.cards.filter((card) => !card.row.read);
    const event = {
      kind: "read-all",
      key: crypto.randomUUID(),
      list: this.data.list,
      articles: unread.map((card) => card.row.id),
    };
    this.undos.push({ ...event, value: false, undoes: event.key });
    this.post({ ...event, value: true });
  }

  undo() {
    if (this.undos.length) this.post(this.undos.pop());
    else if (this.data.undo) this.post({ kind: "label", undoes: this.data.undo });
  }

  post(event) {
    this.show(event);
    this.outbox.post(event);
  }

  show(event) {
    if (!isChange(event)) return;
    for (const { row } of this.cards) {
      if (event.kind === "ignore") {
        const others = row.ignored.filter((word) => word !== event.word);
        if (row.interest === event.interest) row.ignored = event.value ? [...others, event.word] : others;
      } else if (event.kind === "read-all" && event.articles.includes(row.id)) row.read = event.value;
      else if (row.story === event.story) row[event.kind] = event.value;
    }
  }
}

function isChange(event) {
  return ["label", "read", "read-all", "ignore"].includes(event.kind);
}

// Streamlit calls this again whenever the data changes, and cleans up only on unmount.
export default function (component) {
  const root = component.parentElement;
  root.articleList ??= new ArticleList(root);
  root.articleList.receive(component);
  return () => {
    root.articleList?.close();
    root.articleList = null;
  };
}
