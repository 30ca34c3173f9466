// One story's card. Feed text only ever enters the page as text, but for an article's own body,
// which Python has sanitised. An element with `data-text` shows that field of the row, if it is set.

/** @import { Details, Row } from "./types" */
import { closest, fill, find, findAll, make, write } from "./dom.js";

export class Card {
  seen = false;
  open = { text: false, sources: false, why: false };
  /** @type {Details} */
  detail = {};
  /** Which text is shown, once there is a fetched one beside the feed's. */
  version = "full";
  #look = "";
  #html = "";

  /**
   * @param {HTMLElement} entry A copy of the card's template.
   * @param {Row} row
   * @param {[number, string][]} interests Those that a tick may go to.
   * @param {(action: string, card: Card, subject?: DOMStringMap) => void} act
   */
  constructor(entry, row, interests, act) {
    this.entry = entry;
    this.row = row;
    this.element = this.part("card");
    this.element.onclick = (event) => {
      const subject = closest(event, "[data-action]")?.dataset ?? {};
      if (closest(event, ".filing")) return;
      if (subject.action === "expand" && !getSelection()?.isCollapsed) return;
      act(subject.action ?? "select", this, subject);
    };
    this.filing = find(entry, ".interest", HTMLSelectElement);
    this.filing.append(...interests.map(([id, name]) => new Option(name, String(id))));
    this.filing.onchange = () => {
      this.row.interest = Number(this.filing.value);
      this.seen = true;
      this.filing.blur();
    };
    this.element.addEventListener("focusin", () => act("select", this));
    this.part("title").onauxclick = (event) => event.button === 1 && act("visit", this);
    this.part("article").onclick = (event) => this.followNote(event);
  }

  /** @param {"full" | "feed"} version */
  showVersion(version) {
    this.version = version;
    this.paintText();
    if (this.element.getBoundingClientRect().top < 0 && version === "feed")
      this.element.scrollIntoView({ block: "center" });
  }

  /**
   * Go from a footnote's mark to its note, or back. A browser finds no id inside a component.
   * @param {MouseEvent} event
   */
  followNote(event) {
    const id = closest(event, 'a[href^="#"]')?.getAttribute("href")?.slice(1);
    if (!id) return;
    event.preventDefault();
    const note = findAll(this.part("article"), "[id]").find((each) => each.id === id);
    if (!note) return;
    note.tabIndex = -1;
    note.focus({ preventScroll: true });
    note.scrollIntoView({ block: "center" });
  }

  /** @param {string} name */
  part(name) {
    return find(this.entry, `.${name}`);
  }

  /** @param {(text: string) => void} keep It gets the note when the reader leaves the box. */
  editNote(keep) {
    const form = this.part("noting");
    const box = find(form, "textarea", HTMLTextAreaElement);
    const close = (/** @type {Event} */ event) => {
      event.preventDefault();
      box.blur();
      form.hidden = true;
      this.element.focus({ preventScroll: true });
    };
    if (form.hidden) box.value = this.row.own_note;
    box.onblur = () => keep(box.value.trim());
    box.onkeydown = (event) => {
      // Streamlit's own shortcuts cannot tell that a field inside a shadow root has the focus.
      event.stopPropagation();
      if (event.key === "Escape" || (event.key === "Enter" && !event.shiftKey && !event.isComposing)) close(event);
    };
    form.onsubmit = close;
    form.hidden = false;
    box.focus();
  }

  paint() {
    const { row, open, detail, element } = this;
    const look = JSON.stringify([row, open, detail]);
    if (look === this.#look) return;
    this.#look = look;

    Object.assign(element.dataset, { id: row.id, label: row.label ?? "" });
    element.classList.toggle("read", row.read);
    element.classList.toggle("exploring", row.exploring);
    element.classList.toggle("closed", !open.text && !open.sources && !open.why);
    element.ariaLabel = row.title;
    for (const part of findAll(this.entry, "[data-text]")) write(part, row[String(part.dataset.text)]);
    write(this.part("title"), row.title || "(No title)");
    setLink(this.part("title"), row.link);
    this.part("age").title = row.time;
    // Among all interests, a story that none has picked could be meant for any.
    this.part("filing").hidden = Boolean(row.badge) || !this.filing.length;
    element.classList.toggle("unfiled", !this.part("filing").hidden);
    Object.assign(this.filing, { value: row.interest, disabled: Boolean(row.label) });
    this.paintText();
    this.paintReason();
    this.paintButtons();
  }

  paintButtons() {
    const { row, open } = this;
    this.part("tick").ariaPressed = String(row.label === "tick");
    this.part("reject").ariaPressed = String(row.label === "rejection");
    this.part("save").ariaPressed = String(row.saved);
    write(this.part("tick-word"), row.label === "tick" ? "Ticked" : "Tick");
    write(this.part("save"), row.saved ? "Saved" : "Save");
    write(this.part("mark"), row.read ? "Mark unread" : "Mark read");
    write(this.part("more"), open.text ? "Close" : "Read here");
    this.part("more").ariaExpanded = String(open.text);
    write(this.part("why"), row.picked || row.label === "tick" ? "Why?" : "Why not?");
    this.part("mute").hidden = !row.picked && !row.exploring;
    this.part("why").ariaExpanded = String(open.why);
  }

  paintText() {
    const { row, open } = this;
    const body = open.text ? this.detail.text : null;
    write(this.part("summary"), body ? null : row.summary);
    this.part("text").hidden = !body;
    const html = (this.version === "feed" ? body?.from_feed : null) ?? body?.html;
    if (html !== undefined && html !== this.#html) {
      this.part("article").innerHTML = this.#html = html;
      for (const link of findAll(this.part("article"), 'a:not([href^="#"])')) setLink(link, link.getAttribute("href"));
    }
    if (!body) for (const player of this.part("article").querySelectorAll("audio")) player.pause();
    this.part("no-text").hidden = html !== "";
    const other = this.version === "full" ? "Show the feed's text" : "Show the full text";
    write(this.part("version"), typeof body?.from_feed === "string" ? other : null);
    write(this.part("author"), body?.author && `By ${body.author}`);
    setLink(this.part("comments"), body?.comments);
    this.part("comments").hidden = !body?.comments;
    write(this.part("fetch"), body?.fetch);
    this.part("fetch").toggleAttribute("disabled", Boolean(body?.fetching));
    write(this.part("failure"), body?.failure);
    this.part("copies").hidden = !open.sources || !row.copies.length;
    this.part("also").ariaExpanded = String(open.sources);
    fill(this.part("copies"), row.copies, copyItem);
  }

  paintReason() {
    const { row, open } = this;
    this.part("reason").hidden = !row.like;
    const words = row.words.map((word) => ({ word, isIgnored: row.ignored.includes(word) }));
    const counting = words.filter(({ isIgnored }) => !isIgnored);
    fill(this.part("words"), counting, ({ word }) => make("span", {}, word));
    this.part("explanation").hidden = !open.why;
    const { standing = "…", parts = [], answer = null } = this.detail.why ?? {};
    const shown = row.exploring
      ? "It is no pick. It was drawn at random, in case your ticks are missing something. "
      : "";
    write(this.part("standing"), shown + standing);
    const largest = Math.max(...parts.map(([, , points]) => Math.abs(points)));
    fill(this.part("parts"), parts, (part) => scorePart(part, largest));
    write(this.part("kind"), answer === null ? null : `${answer ? "More" : "Fewer"} of its kind…`);
    fill(this.part("ignoring"), words, ({ word, isIgnored }) =>
      actionButton(isIgnored ? `“${word}” is ignored: undo` : `Ignore “${word}”`, { action: "ignore", word }),
    );
  }
}

/** @type {(part: [string, string, number], largest: number) => HTMLElement} */
function scorePart([name, detail, points], largest) {
  const bar = make("i", { className: points < 0 ? "against" : "" });
  bar.style.width = `${(100 * Math.abs(points)) / largest}%`;
  const figure = make("b", {}, `${points < 0 ? "−" : "+"}${Math.abs(points)}`);
  return make(
    "div",
    {},
    make("dt", {}, `${name} `, make("small", {}, detail)),
    make("dd", {}, figure, make("span", {}, bar)),
  );
}

/** @type {(text: string, subject: { action: string, [name: string]: unknown }) => HTMLElement} */
function actionButton(text, subject) {
  const button = make("button", {}, text);
  Object.assign(button.dataset, subject);
  return button;
}

/** @type {(anchor: HTMLElement, address: string | null | undefined) => void} */
function setLink(anchor, address) {
  if (!/^(https?:\/\/|mailto:)/i.test(address ?? "")) anchor.removeAttribute("href");
  else Object.assign(anchor, { href: address, target: "_blank", rel: "noopener noreferrer" });
}

/** @param {Row["copies"][number]} copy */
function copyItem(copy) {
  const link = make("a", {}, copy.title);
  setLink(link, copy.link);
  const split = actionButton("Not the same story", { action: "split", copy: copy.id });
  return make("li", {}, `${copy.source}: `, link, " ", split);
}
