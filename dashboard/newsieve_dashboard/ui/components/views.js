// Which picks were really on screen, and which were opened. The filter learns from both.

/** @import { Card } from "./card.js" */

// A card has been seen once this much of its headline has been in view for this long, in a visible tab.
const LEAST_SHARE = 0.6;
const LEAST_MILLISECONDS = 1000;
// Each report costs Python a run, so they are sent together.
const SEND_MILLISECONDS = 5000;

const isInDialog = () => Boolean(document.querySelector("[data-testid=stDialog]"));

export class Views {
  /** @type {Map<Element, Card>} */
  #unseen = new Map();
  /** @type {Map<Element, number>} */
  #inView = new Map();
  /** @type {[number, number][]} */
  #unsent = [];
  #sending = 0;
  #post;
  #observer = new IntersectionObserver((entries) => this.#notice(entries), { threshold: LEAST_SHARE });

  /**
   * @param {(kind: string, fields: Record<string, unknown>) => void} post
   * @param {AbortSignal} signal
   */
  constructor(post, signal) {
    this.#post = post;
    const counting = setInterval(() => this.#count(), LEAST_MILLISECONDS / 4);
    document.addEventListener("visibilitychange", () => this.#send(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(counting);
      this.#observer.disconnect();
      this.#send();
    });
  }

  /** @param {Card} card */
  watch(card) {
    if (!card.row.teaches) return;
    this.#unseen.set(card.part("title"), card);
    this.#observer.observe(card.part("title"));
  }

  /** @param {Card} card */
  see({ row }) {
    if (!row.teaches) return;
    this.#unsent.push([row.id, row.interest]);
    this.#sending ||= setTimeout(() => this.#send(), SEND_MILLISECONDS);
  }

  /** @param {Card} card */
  open({ row }) {
    if (row.teaches) this.#post("note_views", { cards: [[row.id, row.interest]], opened: true });
  }

  /** @param {IntersectionObserverEntry[]} entries */
  #notice(entries) {
    for (const { target, intersectionRatio } of entries) {
      if (intersectionRatio >= LEAST_SHARE) this.#inView.set(target, 0);
      else this.#inView.delete(target);
    }
  }

  #count() {
    if (document.hidden || isInDialog()) return;
    for (const [element, before] of this.#inView) {
      const card = this.#unseen.get(element);
      this.#inView.set(element, before + LEAST_MILLISECONDS / 4);
      if (!card || before < LEAST_MILLISECONDS) continue;
      this.#unseen.delete(element);
      this.see(card);
    }
  }

  #send() {
    clearTimeout(this.#sending);
    // A run would redraw the dialog, and lose what was put into it.
    this.#sending = isInDialog() ? setTimeout(() => this.#send(), SEND_MILLISECONDS) : 0;
    if (!this.#sending && this.#unsent.length)
      this.#post("note_views", { cards: this.#unsent.splice(0), opened: false });
  }
}
