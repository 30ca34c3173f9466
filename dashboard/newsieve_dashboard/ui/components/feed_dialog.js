// The dialog that edits, moves or removes feeds. It lives in the browser alone, so nothing that the
// server does can take its focus or what has been typed.

const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const made = (tag, properties) => Object.assign(document.createElement(tag), properties);

class FeedDialog {
  constructor(element, post) {
    Object.assign(this, { element, post });
    this.fields = this.part("form").elements;
    this.part(".cancel").onclick = () => element.close();
    this.part("form").onsubmit = (event) => {
      event.preventDefault();
      this.submit();
    };
  }

  part(selector) {
    return this.element.querySelector(selector);
  }

  open(kind, feeds, { rows, delay, fetched }) {
    Object.assign(this, { kind, feeds });
    const [first, number] = [feeds[0], count(feeds.length, "feed")];
    const articles = count(feeds.reduce((sum, feed) => sum + feed.articles, 0), "stored article");
    const nesting = "Choose a folder or type a new one. News/Europe is one folder inside another.";
    const loss = `Of ${articles}, only those that you ticked or marked “Not this” are kept.`;
    const [heading, note, confirm] = {
      edit: ["Edit this feed", nesting, "Save"],
      move: [`Move ${number}`, nesting, "Move"],
      remove: [`Remove ${number}?`, `${loss} You can undo this for ${delay}.`, "Remove"],
    }[kind];
    this.part("h2").textContent = heading;
    this.part(".note").textContent = note;
    this.part(".confirm").textContent = confirm;

    const names = kind === "edit" ? [first.address] : feeds.map((feed) => feed.title);
    const folders = [...new Set(rows.map((row) => row.folder))].filter(Boolean);
    this.part(".names").replaceChildren(...names.map((textContent) => made("li", { textContent, dir: "auto" })));
    this.part("datalist").replaceChildren(...folders.map((value) => made("option", { value })));
    this.part(".naming").hidden = kind !== "edit";
    this.part(".filing").hidden = kind === "remove";
    this.part(".fetching").hidden = kind !== "edit" || !fetched;
    this.fields.full_text.checked = first.full_text;
    this.fields.title.value = first.title;
    this.fields.folder.value = kind === "edit" ? first.folder : "";
    this.element.showModal();
    ({ edit: this.fields.title, move: this.fields.folder, remove: this.part(".cancel") })[kind].focus();
  }

  submit() {
    const edits = { title: this.fields.title.value, full_text: this.fields.full_text.checked };
    const changes = Object.entries(edits).filter(([name, value]) => value !== this.feeds[0][name]);
    this.element.close();
    this.post(this.kind, this.feeds, { folder: this.fields.folder.value.trim(), ...Object.fromEntries(changes) });
  }
}
