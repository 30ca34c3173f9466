// One story's card. Feed text only ever enters the page through textContent, but for an article's
// own body, which Python has sanitised.

class Card {
  constructor(template, interests, act) {
    this.entry = template.content.firstElementChild.cloneNode(true);
    this.element = this.part("card");
    this.open = { text: false, why: false };
    this.detail = {};
    this.element.onclick = (event) => {
      const subject = event.target.closest("[data-action]")?.dataset ?? {};
      if (event.target.closest(".filing")) return;
      if (subject.action === "expand" && !getSelection().isCollapsed) return;
      act(subject.action ?? "select", this, subject);
    };
    this.part("interest").append(...interests.map(([id, name]) => new Option(name, id)));
    this.part("interest").onchange = ({ target }) => {
      this.row.interest = Number(target.value);
      this.seen = true;
      target.blur();
    };
    this.element.addEventListener("focusin", () => act("select", this));
    this.part("title").onauxclick = (event) => event.button === 1 && act("visit", this);
  }

  part(name) {
    return this.entry.querySelector(`.${name}`);
  }

  write(name, text) {
    const part = this.part(name);
    if (part.textContent !== (text ?? "")) part.textContent = text ?? "";
    part.hidden = !text;
  }

  // Take the store's latest word, but keep the reason: a line that came or went would move the list.
  update(row) {
    const { picked, like, words, habit, exploring, badge, group } = this.row;
    if (row) this.row = { ...row, picked, like, words, habit, exploring, badge, group };
  }

  // Show what an event will do, before Python has done it.
  apply({ kind, value, story, interest, article, articles, word, undoes }) {
    const { row } = this;
    if (kind === "ignore" && row.interest === interest) {
      row.ignored = [...row.ignored.filter((each) => each !== word), ...(value ? [word] : [])];
    } else if (kind === "split" && !undoes) row.copies = row.copies.filter((copy) => copy.id !== article);
    else if (kind === "read-all" && articles.includes(row.id)) row.read = value;
    else if (["label", "read", "saved"].includes(kind) && row.story === story) row[kind] = value;
  }

  paint() {
    const { row, open, detail, element } = this;
    const look = JSON.stringify([row, open, detail]);
    if (look === this.look) return;
    this.look = look;

    element.dataset.id = row.id;
    element.dataset.label = row.label ?? "";
    element.classList.toggle("read", row.read);
    element.classList.toggle("exploring", row.exploring);
    element.classList.toggle("closed", !open.text && !open.why);
    element.ariaLabel = row.title;
    this.write("group", row.group);
    this.write("title", row.title || "(No title)");
    setLink(this.part("title"), row.link);
    this.write("source", row.source);
    this.write("age", row.age);
    this.part("age").title = row.time;
    this.write("badge", row.badge);
    // Among all interests, a story that none has picked could be meant for any.
    this.part("filing").hidden = Boolean(row.badge) || !this.part("interest").length;
    element.classList.toggle("unfiled", !this.part("filing").hidden);
    Object.assign(this.part("interest"), { value: row.interest, disabled: Boolean(row.label) });
    this.write("note", row.note);
    this.write("also", row.also);
    this.paintText();
    this.paintReason();

    this.part("tick").ariaPressed = row.label === "tick";
    this.part("reject").ariaPressed = row.label === "rejection";
    this.part("save").ariaPressed = row.saved;
    this.write("tick-word", row.label === "tick" ? "Ticked" : "Tick");
    this.write("save", row.saved ? "Saved" : "Save");
    this.write("mark", row.read ? "Mark unread" : "Mark read");
    this.write("more", open.text ? "Close" : "Read here");
    this.part("more").ariaExpanded = open.text;
    this.write("why", row.picked || row.label === "tick" ? "Why?" : "Why not?");
    this.part("why").ariaExpanded = open.why;
  }

  paintText() {
    const { row, open } = this;
    const body = open.text ? this.detail.text : null;
    this.write("summary", body ? null : row.summary);
    this.part("text").hidden = !body;
    if (body && body.html !== this.html) {
      this.part("article").innerHTML = this.html = body.html;
      for (const link of this.part("article").querySelectorAll("a")) setLink(link, link.getAttribute("href"));
    }
    this.write("author", body?.author && `By ${body.author}`);
    setLink(this.part("comments"), body?.comments);
    this.part("comments").hidden = !body?.comments;
    this.write("fetch", body?.fetch);
    this.part("fetch").disabled = Boolean(body?.fetching);
    this.write("failure", body?.failure);
    this.part("copies").hidden = !open.text || !row.copies.length;
    this.fill("copies", row.copies, copyItem);
  }

  paintReason() {
    const { row, open } = this;
    this.part("reason").hidden = !row.like;
    this.write("like", row.like);
    const counting = row.words.filter((word) => !row.ignored.includes(word));
    this.fill("words", counting, (word) => textElement("span", word));
    this.write("habit", row.habit);
    this.part("explanation").hidden = !open.why;
    this.write("standing", this.detail.why ?? "…");
    this.fill("ignoring", row.words.map((word) => [word, row.ignored.includes(word)]), ignoreButton);
  }

  // An element that was replaced between the press and the release of a click would lose it.
  fill(name, items, make) {
    const part = this.part(name);
    const look = JSON.stringify(items);
    if (part.look !== look) part.replaceChildren(...items.map(make));
    part.look = look;
  }
}

function textElement(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function ignoreButton([word, isIgnored]) {
  const button = textElement("button", isIgnored ? `“${word}” is ignored: undo` : `Ignore “${word}”`);
  Object.assign(button.dataset, { action: "ignore", word });
  return button;
}

function setLink(anchor, address) {
  if (!/^(https?:\/\/|mailto:)/i.test(address ?? "")) return anchor.removeAttribute("href");
  Object.assign(anchor, { href: address, target: "_blank", rel: "noopener noreferrer" });
}

function copyItem(copy) {
  const [item, link] = [textElement("li", `${copy.source}: `), textElement("a", copy.title)];
  const split = textElement("button", "Not the same story? Split it off");
  Object.assign(split.dataset, { action: "split", copy: copy.id });
  setLink(link, copy.link);
  item.append(link, " ", split);
  return item;
}
