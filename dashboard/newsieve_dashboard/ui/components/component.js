// What every component has: its data from Python, its elements, and a way to send events back.

/** @import { Call, Effect, Receipt } from "./types" */
import { outbox } from "./channel.js";
import { find } from "./dom.js";

/** @template Data */
export class Component {
  /**
   * @param {ShadowRoot} root
   * @param {AbortSignal} signal It aborts once the component has left the page.
   * @param {Data & { receipt: Receipt }} data
   */
  constructor(root, signal, data) {
    this.root = root;
    this.signal = signal;
    this.data = data;
  }

  // Set up listeners. It is called once, before the first data is shown.
  start() {}

  /**
   * Show `this.data`. It is called whenever the data or the theme has changed.
   * @param {Data} [_before] The data that was shown last, if any was.
   */
  receive(_before) {}

  /**
   * Return the element of a class.
   * @template {Element} [T=HTMLElement]
   * @param {string} name
   * @param {new () => T} [Type]
   */
  part(name, Type) {
    return find(this.root, `.${name}`, Type);
  }

  /**
   * Have Python call the function in ui/events/ that is named `kind`, with `fields`.
   * @param {string} kind
   * @param {Record<string, unknown>} fields
   * @param {Effect} [effect] What to show until then. It stays in the browser.
   */
  post(kind, fields, effect) {
    outbox.post({ store: this.data.receipt.store, kind, fields, effect });
  }

  // The tab's events that `this.data` does not reflect yet.
  get pending() {
    return outbox.pending(this.data.receipt);
  }
}

/**
 * Return the function that Streamlit calls with each new set of data.
 * @template Data
 * @param {new (root: ShadowRoot, signal: AbortSignal, data: Call<Data>["data"]) => Component<Data>} Kind
 */
export function mount(Kind) {
  /** @type {WeakMap<ShadowRoot, { component: Component<Data>, life: AbortController }>} */
  const mounted = new WeakMap();
  return (/** @type {Call<Data>} */ { parentElement: root, data }) => {
    if (!root.host.isConnected) return;
    const known = mounted.get(root);
    const life = known?.life ?? new AbortController();
    const component = known?.component ?? new Kind(root, life.signal, data);
    mounted.set(root, { component, life });
    const before = known?.component.data;
    component.data = data;
    root.host.toggleAttribute("data-drawn", true);
    if (!known) component.start();
    component.receive(before);
    // Streamlit also cleans up after a call that newer data overtook, with the component in place.
    return () => root.host.isConnected || life.abort();
  };
}
