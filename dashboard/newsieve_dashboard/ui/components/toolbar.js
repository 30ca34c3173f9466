// The controls above the list. Each one shows a part of the address, and changes it.

/** @import { ToolbarData } from "./types" */
import { addressWith, follow, go, isAt, onMove, parameter } from "./address.js";
import { Component, mount } from "./component.js";
import { fill, find, make } from "./dom.js";

/** @extends {Component<ToolbarData>} */
class Toolbar extends Component {
  views = this.part("views");
  form = this.part("search");
  box = find(this.form, "input", HTMLInputElement);
  scope = this.part("scope", HTMLSelectElement);
  order = this.part("order", HTMLSelectElement);
  links = Object.entries(this.data.views ?? {}).map(([view, name]) => ({ view, link: make("a", {}, name) }));
  /** @type {string | undefined} */
  place;

  start() {
    const { data, signal } = this;
    this.views.append(...this.links.map(({ link }) => link));
    if (!data.views) for (const part of [this.views, this.form]) part.remove();
    if (!data.scopes) for (const part of [this.scope, this.order]) part.remove();
    this.views.onclick = (event) => {
      if (follow(event)) this.box.value = "";
    };
    this.form.onsubmit = (event) => {
      event.preventDefault();
      go(addressWith({ q: this.box.value.trim() }));
      this.box.blur();
    };
    // Some browsers put a cross in the box, which empties it.
    this.box.oninput = (event) =>
      ("inputType" in event && event.inputType) || this.box.value || go(addressWith({ q: "" }));
    this.box.onkeydown = (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      this.box.blur();
    };
    this.scope.onchange = () => go(addressWith({ folder: "", feed: "", ...JSON.parse(this.scope.value) }));
    this.order.onchange = () => go(addressWith({ order: this.order.value }));
    for (const select of [this.scope, this.order]) {
      // It keeps the focus after a click, but the next key is meant for the list.
      select.onpointerdown = () => select.toggleAttribute("data-clicked", true);
      select.onblur = () => select.toggleAttribute("data-clicked", false);
    }
    addEventListener("newsieve:search", () => this.box.select(), { signal });
    onMove(() => this.paint(), signal);
  }

  receive() {
    const { scopes = [], orders = [], address = {}, redirect } = this.data;
    fill(this.scope, scopes, ([scope, name]) => new Option(name, JSON.stringify(scope)));
    fill(this.order, orders, ([order, name]) => new Option(name, order));
    this.paint();
    if (redirect && isAt(address)) go(addressWith(redirect), { replace: true });
  }

  paint() {
    const [folder, feed, words] = ["folder", "feed", "q"].map(parameter);
    const view = parameter("view") || (parameter("interest") || folder || feed ? "picks" : "");
    // A search goes through every view but Saved, so then no view is lit and each leads back.
    const lit = words && view !== "saved" ? null : view;
    for (const { view, link } of this.links) {
      link.href = addressWith({ view, q: "" });
      link.ariaCurrent = view === lit ? "page" : null;
    }
    this.root.host.toggleAttribute("data-today", !view && !words);
    // What is being typed is left alone.
    const place = location.search;
    if (place !== this.place && !this.box.matches(":focus")) this.box.value = words;
    this.place = place;
    this.box.placeholder =
      view === "saved"
        ? "Search what you saved"
        : folder || feed
          ? "Search these feeds"
          : "Search, or paste an address";

    this.scope.value = JSON.stringify(feed ? { feed } : folder ? { folder } : {});
    this.order.value = parameter("order");
    for (const select of [this.scope, this.order]) select.selectedIndex = Math.max(select.selectedIndex, 0);
    this.order.disabled = !words && ["ticked", "saved"].includes(view);
  }
}

export default mount(Toolbar);
