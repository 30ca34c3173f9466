// The one way by which a component's clicks reach Python, where events/channel.py takes them in.
// Streamlit drops values that arrive during a run. So every event is numbered, carries absolute
// values, and is sent again until a receipt has its number.

/** @import { Posted, Receipt, Sending } from "./types" */

const UNSENT = "newsieve.unsent";
// A component's data can be older than the latest receipt, by far fewer events than this.
const TAKEN_KEPT = 200;

// A page that is served over plain HTTP to another computer has no crypto.randomUUID.
export function randomKey() {
  return crypto.getRandomValues(new BigUint64Array(2)).join("-");
}

export class Outbox {
  sender = randomKey();
  /** @type {Posted[]} */
  #events = [];
  #count = 0;
  #sendings = 0;
  /** @type {{ session: string, send: (sending: Sending) => void } | undefined} */
  #channel;
  #storage;

  /**
   * Start with the actions that the last page in this tab left unsent.
   * @param {Pick<Storage, "getItem" | "setItem">} storage
   */
  constructor(storage) {
    this.#storage = storage;
    for (const event of JSON.parse(storage.getItem(UNSENT) ?? "[]")) this.post(event);
  }

  /** @param {Omit<Posted, "number">} event */
  post(event) {
    this.#events.push({ ...event, number: ++this.#count });
    this.#keepActions();
    this.flush();
  }

  /**
   * Take a receipt, and the means of sending to the session that gave it.
   * @param {Receipt} receipt
   * @param {(sending: Sending) => void} send
   */
  connect({ session, taken }, send) {
    const isNewSession = session !== this.#channel?.session;
    this.#channel = { session, send };
    const last = taken[this.sender] ?? 0;
    for (const event of this.#events) if (event.number <= last) event.takenBy ??= session;
    this.#events = this.#events.filter((event) => event.number > last - TAKEN_KEPT);
    this.#keepActions();
    if (isNewSession) this.flush();
  }

  /**
   * Return the events that data with this receipt does not reflect yet.
   * @param {Receipt} receipt
   */
  pending({ store, session, taken }) {
    const last = taken[this.sender] ?? 0;
    return this.#events.filter(
      (each) => each.store === store && each.number > last && (each.takenBy ?? session) === session,
    );
  }

  flush() {
    const events = this.#unsent;
    if (!this.#channel || !events.length) return;
    // The count makes each sending a new value, without which Streamlit would start no run.
    this.#channel.send({ session: this.#channel.session, sender: this.sender, count: ++this.#sendings, events });
  }

  // The store carries out an event that has a key once only, so it is safe to send after a reload.
  get unsentActions() {
    return this.#unsent.filter((event) => event.fields.key);
  }

  get #unsent() {
    const unsent = this.#events.filter((event) => !event.takenBy);
    return unsent.map(({ number, store, kind, fields }) => ({ number, store, kind, fields }));
  }

  #keepActions() {
    this.#storage.setItem(UNSENT, JSON.stringify(this.unsentActions));
  }
}
