// One story's card. Feed text only ever enters the page through textContent.

class Card {
  constructor(template, act) {
    this.element = template.content.firstElementChild.cloneNode(true);
    this.open = { text: false, why: false };
    this.detail = {};
    this.element.onclick = (event) => {
      const { action, word } = event.target.closest("[data-action]")?.dataset ?? {};
      if (action === "expand" && !getSelection().isCollapsed) return;
      act(action ?? "select", this, word);
    };
    this.part("title").onauxclick = (event) => event.button === 1 && act("visit", this);
  }

  part(name) {
    return this.element.querySelector(`.${name}`);
  }

  write(name, text) {
    const part = this.part(name);
    if (part.textContent !== (text ?? "")) part.textContent = text ?? "";
    part.hidden = !text;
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
    element.ariaLabel = row.title;
    this.write("title", row.title || "(No title)");
    setLink(this.part("title"), row.link);
    this.write("source", row.source);
    this.write("age", row.age);
    this.part("age").title = row.time;
    this.write("badge", row.badge);
    this.write("note", row.note);
    this.write("also", row.also);
    this.write("summary", (open.text && detail.text) || row.summary);
    this.part("summary").classList.toggle("whole", open.text);
    this.part("copies").hidden = !open.text || !row.copies.length;
    this.part("copies").replaceChildren(...row.copies.map(copyItem));

    this.part("reason").hidden = !row.like;
    this.write("like", row.like);
    this.part("words").replaceChildren(...row.words.map((word) => textElement("span", word)));
    this.write("habit", row.habit);
    this.part("explanation").hidden = !open.why;
    // The words stay as they were when it was opened, so that no refit moves one under the pointer.
    this.offered = open.why ? (this.offered ?? row.words) : null;
    const buttons = (this.offered ?? []).map((word) => ignoreButton(word, row.ignored.includes(word)));
    this.part("ignoring").replaceChildren(...buttons);
    this.part("ignoring").hidden = !buttons.length;
    this.write("standing", detail.why ?? "…");

    this.part("tick").ariaPressed = row.label === "tick";
    this.part("reject").ariaPressed = row.label === "rejection";
    this.write("tick-word", row.label === "tick" ? "Ticked" : "Tick");
    this.write("mark", row.read ? "Mark unread" : "Mark read");
    this.write("more", open.text ? "Less" : "More");
    this.part("more").ariaExpanded = open.text;
    this.write("why", row.picked || row.label === "tick" ? "Why?" : "Why not?");
    this.part("why").ariaExpanded = open.why;
  }
}

function textElement(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function ignoreButton(word, isIgnored) {
  const button = textElement("button", isIgnored ? `“${word}” is ignored: undo` : `Ignore “${word}”`);
  Object.assign(button.dataset, { action: "ignore", word });
  return button;
}

function setLink(anchor, address) {
  if (!/^https?:\/\//i.test(address ?? "")) return anchor.removeAttribute("href");
  Object.assign(anchor, { href: address, target: "_blank", rel: "noopener noreferrer" });
}

function copyItem(copy) {
  const item = textElement("li", `${copy.source}: `);
  setLink(item.appendChild(textElement("a", copy.title)), copy.link);
  return item;
}
