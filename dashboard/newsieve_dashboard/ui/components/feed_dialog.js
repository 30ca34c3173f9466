// The dialog that edits, moves or removes feeds. It lives in the browser alone, so nothing that the
// server does can take its focus or what has been typed.

/** @import { Feed, FeedsData } from "./types" */
import { count, find, make } from "./dom.js";

export class FeedDialog {
  kind = "";
  /** @type {Feed[]} */
  feeds = [];

  /**
   * @param {HTMLDialogElement} element
   * @param {(action: string, feeds: Feed[], details?: object, keepsSelection?: boolean) => void} confirm
   */
  constructor(element, confirm) {
    this.element = element;
    this.confirm = confirm;
    const field = (name) => find(element, `[name=${name}]`, HTMLInputElement);
    this.fields = {
      title: field("title"),
      folder: field("folder"),
      full_text: field("full_text"),
      user_agent: field("user_agent"),
    };
    this.part(".cancel").onclick = () => element.close();
    this.part("form").onsubmit = (event) => {
      event.preventDefault();
      this.submit();
    };
  }

  /** @param {string} selector */
  part(selector) {
    return find(this.element, selector);
  }

  /**
   * @param {"edit" | "move" | "remove"} kind
   * @param {Feed[]} feeds
   * @param {FeedsData} data
   */
  open(kind, feeds, { rows, delay, fetched }) {
    Object.assign(this, { kind, feeds });
    const [first, number] = [feeds[0], count(feeds.length, "feed")];
    const stored = feeds.reduce((sum, feed) => sum + feed.articles, 0);
    const nesting = "Choose a folder or type a new one. News/Europe is one folder inside another.";
    const loss = `Of ${count(stored, "stored article")}, only those that you ticked or marked “Not this” are kept.`;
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
    this.part(".names").replaceChildren(...names.map((textContent) => make("li", { textContent, dir: "auto" })));
    this.part("datalist").replaceChildren(...folders.map((value) => make("option", { value })));
    this.part(".naming").hidden = kind !== "edit";
    this.part(".filing").hidden = kind === "remove";
    this.part(".fetching").hidden = kind !== "edit" || !fetched;
    this.part(".agent").hidden = this.part(".fetching").hidden;
    this.fields.user_agent.value = first.user_agent;
    this.fields.full_text.checked = first.fetch_full_text;
    this.fields.title.value = first.title;
    this.fields.folder.value = kind === "edit" ? first.folder : "";
    this.element.showModal();
    ({ edit: this.fields.title, move: this.fields.folder, remove: this.part(".cancel") })[kind].focus();
  }

  submit() {
    const { title, full_text, user_agent } = this.fields;
    const edits = { title: title.value, fetch_full_text: full_text.checked, user_agent: user_agent.value };
    const changes = Object.entries(edits).filter(([name, value]) => value !== this.feeds[0][name]);
    this.element.close();
    const folder = this.fields.folder.value.trim();
    const isOne = this.kind === "edit";
    if (this.kind === "remove") this.confirm("remove", this.feeds);
    else this.confirm("edit", this.feeds, { edit: { folder, ...(isOne && Object.fromEntries(changes)) } }, isOne);
  }
}
