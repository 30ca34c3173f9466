// The unit tests of the browser's modules. test_scripts.py runs each export in a browser.

import { Component, mount } from "./component.js";
import { arrange, isOutOfOrder } from "./order.js";
import { Outbox } from "./outbox.js";

function same(got, expected) {
  const [a, b] = [JSON.stringify(got), JSON.stringify(expected)];
  if (a !== b) throw new Error(`Expected ${b}, and got ${a}`);
}

const receipt = (session, outbox, taken = 0) => ({ store: "own", session, taken: { [outbox.sender]: taken } });
const kinds = (events) => events.map((event) => event.kind);

function connected() {
  const items = new Map();
  const storage = { getItem: (name) => items.get(name) ?? null, setItem: (name, value) => items.set(name, value) };
  const [outbox, sendings] = [new Outbox(storage), []];
  const answer = (session, taken) => outbox.connect(receipt(session, outbox, taken), (each) => sendings.push(each));
  const post = (kind, fields = {}) => outbox.post({ store: "own", kind, fields, effect: () => {} });
  answer("first");
  return { outbox, storage, sendings, answer, post };
}

export function eventsAreSentInOrderUntilTheyAreTaken() {
  const { outbox, sendings, answer, post } = connected();
  post("a");
  post("b");
  answer("first", 1);
  post("c");
  outbox.flush();
  answer("first", 3);
  outbox.flush();
  same(
    sendings.map(({ events }) => kinds(events).join("")),
    ["a", "ab", "bc", "bc"],
  );
  same(new Set(sendings.map((each) => JSON.stringify(each))).size, 4);
}

export function anEventIsPendingForDataThatIsOlderThanIt() {
  const { outbox, answer, post } = connected();
  post("a");
  post("b");
  answer("first", 2);
  same(kinds(outbox.pending(receipt("first", outbox, 1))), ["b"]);
  same(outbox.pending(receipt("first", outbox, 2)), []);
  same(outbox.pending({ ...receipt("first", outbox), store: "demo" }), []);
}

export function aRestartedServerGetsOnlyWhatTheLastDidNotTake() {
  const { outbox, sendings, answer, post } = connected();
  post("a");
  post("b");
  answer("first", 1);
  answer("second");
  same([sendings.at(-1).session, kinds(sendings.at(-1).events)], ["second", ["b"]]);
  same(kinds(outbox.pending(receipt("second", outbox))), ["b"]);
}

export function unsentActionsOutlastAReloadAndNothingElseDoes() {
  const { storage, answer, post } = connected();
  post("taken", { key: "1" });
  post("question");
  post("tick", { key: "2" });
  answer("first", 1);
  const [reloaded, sendings] = [new Outbox(storage), []];
  reloaded.connect(receipt("second", reloaded), (each) => sendings.push(each));
  same(sendings[0].events, [{ number: 1, store: "own", kind: "tick", fields: { key: "2" } }]);
  reloaded.connect(receipt("second", reloaded, 1), () => {});
  same(new Outbox(storage).unsentActions, []);
}

const row = (id, others) => ({ id, story: id, interest: 1, label: null, read: false, ...others });
const rows = (...ids) => ids.map((id) => row(id));
const ids = (list) => list.map((each) => each.id);

export function seenCardsKeepTheirPlacesAndTheRankingFillsInBelow() {
  same(ids(arrange(rows(1, 2), { rows: rows(5, 2, 4, 3), held: rows(1) })), [1, 2, 5, 4, 3]);
  same(ids(arrange([], { rows: rows(5, 2), held: rows(1) })), [5, 2]);
}

export function aSeenCardTakesTheStoresStateAndKeepsItsReason() {
  const [card] = arrange([row(1, { like: "Then" })], { rows: [], held: [row(1, { like: "Now", label: "tick" })] });
  same([card.label, card.like], ["tick", "Then"]);
}

export function aStoryIsShownOnceWhicheverCopyOrInterestStandsForIt() {
  const ranked = [row(7, { story: 1 }), row(2, { interest: 2 }), row(3)];
  const shown = arrange(rows(1, 2), { rows: ranked, held: [] });
  same(shown, rows(1, 2, 3));
}

export function whatAClickShowsDoesNotChangeTheDataFromPython() {
  const latest = { rows: rows(1, 2), held: [] };
  for (const each of arrange(rows(1), latest)) each.read = true;
  same(latest.rows, rows(1, 2));
}

export function onlyUntouchedCardsCanBeOutOfOrder() {
  same(isOutOfOrder([row(1, { read: true }), ...rows(2, 3)], rows(2, 1, 3)), false);
  same(isOutOfOrder(rows(1, 2, 3), rows(1, 3, 2)), true);
  same(isOutOfOrder(rows(1, 2), rows(2)), true);
}

export function aComponentOutlastsTheCleanUpOfACallThatWasOvertaken() {
  const signals = [];
  const draw = mount(
    class extends Component {
      start() {
        signals.push(this.signal);
      }
    },
  );
  const host = document.body.appendChild(document.createElement("div"));
  const call = { parentElement: host.attachShadow({ mode: "open" }), data: {} };
  const aborted = () => signals.map((signal) => signal.aborted);
  draw(call)();
  const cleanUp = draw(call);
  same(aborted(), [false]);
  host.remove();
  cleanUp();
  same(aborted(), [true]);
}
