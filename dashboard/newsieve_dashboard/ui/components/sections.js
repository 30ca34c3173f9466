// The links to the pages, to today's edition and to each interest.

/** @import { SectionsData } from "./types" */
import { addressOf, follow, onMove, parameter } from "./address.js";
import { Component, mount } from "./component.js";
import { find, findAll, fromTemplate } from "./dom.js";
import "./home_screen.js";

// Only the sidebar is redrawn as the counts change, so a phone's strip shares its data.
/** @type {SectionsData} */
let latest;

/** @extends {Component<SectionsData>} */
class Sections extends Component {
  revealed = -1;

  start() {
    this.part("sections").onclick = (event) => follow(event) && this.makeRoom();
    onMove(() => this.paint(), this.signal);
  }

  receive() {
    latest = this.data;
    this.part("sections").classList.toggle("inline", this.data.inline);
    dispatchEvent(new Event("newsieve:drawn"));
  }

  // On a phone the sidebar covers the page.
  makeRoom() {
    if (this.data.inline || innerWidth >= 768) return;
    findAll(document, "[data-testid=stSidebarCollapseButton] button")[0]?.click();
  }

  paint() {
    const { pages, interests, today, all } = latest;
    const [read] = pages;
    const page = pages.find((each) => each.path === location.pathname) ?? read;
    const named = interests.find((each) => each.id === parameter("interest"));
    const isList = ["interest", "view", "folder", "feed", "q"].some(parameter);
    const only = interests.length === 1 ? interests[0] : null;
    const reading = isList ? (named ?? only ?? all) : today;
    const current = page.inspects ? (named ?? interests[0]) : page === read && reading;

    const carriedTo = (other) => named?.id ?? ((page.inspects || other.inspects) && this.data.interest);
    this.fill("page", pages, (each) => ({
      href: addressOf(each.path, { interest: carriedTo(each) }),
      isCurrent: each === page,
      texts: { icon: each.icon, name: each.title },
    }));
    const order = parameter("order");
    const addressFor = (each) => {
      if (each === today) return "/";
      if (each === all) return addressOf("/", { view: "picks", order });
      return addressOf(page.inspects ? page.path : "/", { interest: each.id, order });
    };
    // A phone's strip has little room, so it holds only what changes the page that is open.
    const ofPage = page === read ? [today, all, ...interests] : page.inspects ? interests : [];
    const sections = this.data.inline ? ofPage : [today, all, ...interests];
    this.fill("interest", sections.filter(Boolean), (each) => ({
      href: addressFor(each),
      isCurrent: each === current,
      texts: {
        name: each.name,
        draft: each.draft ? "draft" : "",
        unread: each.unread ? each.unread.toLocaleString("en") : "",
      },
    }));
    if (this.data.inline) this.reveal();
  }

  // Scroll the strip to a newly chosen link, and otherwise leave it where the reader has put it.
  reveal() {
    const [strip, [link]] = [this.part("interests"), findAll(this.root, ".interests [aria-current]")];
    if (!link?.offsetWidth || this.revealed === link.offsetLeft) return;
    this.revealed = link.offsetLeft;
    strip.scrollLeft = link.offsetLeft - (strip.clientWidth - link.offsetWidth) / 2;
  }

  // The links are reused, so that none is replaced between the press and the release of a click.
  fill(kind, items, describe) {
    const list = this.part(`${kind}s`);
    while (list.children.length > items.length) list.lastElementChild?.remove();
    while (list.children.length < items.length) list.append(fromTemplate(this.root, `template.${kind}`));
    items.map(describe).forEach(({ href, isCurrent, texts }, index) => {
      const link = Object.assign(list.children[index], { href, title: texts.name });
      link.ariaCurrent = isCurrent ? "page" : null;
      for (const [part, text] of Object.entries(texts)) find(link, `.${part}`).textContent = text;
    });
  }
}

export default mount(Sections);
