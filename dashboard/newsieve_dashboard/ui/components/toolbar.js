// The controls above the list. Each one shows a part of the address, and changes it.

class Toolbar {
  constructor(root, signal) {
    const find = (selector) => root.querySelector(selector);
    [this.views, this.form, this.box] = [".views", ".search", "input"].map(find);
    [this.scope, this.order] = [".scope", ".order"].map(find);

    this.views.onclick = (event) => {
      if (follow(event)) this.box.value = "";
    };
    this.form.onsubmit = (event) => {
      event.preventDefault();
      go(addressWith({ q: this.box.value.trim() }));
      this.box.blur();
    };
    // Some browsers put a cross in the box, which empties it.
    this.box.oninput = (event) => event.inputType || this.box.value || go(addressWith({ q: "" }));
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

  receive({ data }) {
    if (JSON.stringify(data) !== JSON.stringify(this.data)) {
      this.data = data;
      this.build();
    }
    this.paint();
    if (data.redirect && isAt(data.address)) go(addressWith(data.redirect), { replace: true });
  }

  build() {
    const { views, scopes, orders } = this.data;
    if (!views) [this.views, this.form].forEach((part) => part.remove());
    if (!scopes) [this.scope, this.order].forEach((part) => part.remove());
    if (views && !this.views.children.length) {
      for (const [view, name] of Object.entries(views)) {
        const link = this.views.appendChild(document.createElement("a"));
        link.textContent = name;
        link.dataset.view = view;
      }
    }
    const options = (pairs) => (pairs ?? []).map(([value, name]) => new Option(name, value));
    this.scope.replaceChildren(...options(scopes?.map(([scope, name]) => [JSON.stringify(scope), name])));
    this.order.replaceChildren(...options(orders));
  }

  paint() {
    const [folder, feed, words] = ["folder", "feed", "q"].map(parameter);
    const view = parameter("view") || (parameter("interest") || folder || feed ? "picks" : "");
    // A search goes through everything but in Saved, so then no view is lit and each leads back.
    const lit = words && view !== "saved" ? null : view;
    for (const link of this.views.children) {
      link.href = link.dataset.view ? addressWith({ view: link.dataset.view, q: "" }) : "/";
      link.ariaCurrent = link.dataset.view === lit ? "page" : null;
    }
    // What is being typed is left alone.
    const place = location.search;
    if (place !== this.place && !this.box.matches(":focus")) this.box.value = words;
    this.place = place;
    this.box.placeholder = view === "saved" ? "Search what you saved" : "Search everything";

    this.scope.value = JSON.stringify(feed ? { feed } : folder ? { folder } : {});
    this.order.value = parameter("order");
    for (const select of [this.scope, this.order]) select.selectedIndex = Math.max(select.selectedIndex, 0);
    this.scope.disabled = Boolean(words);
    this.order.disabled = Boolean(words) || ["ticked", "saved"].includes(view);
  }
}

export default (component) => mount(Toolbar, component);
