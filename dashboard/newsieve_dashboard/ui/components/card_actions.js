// What a key, or a click on an element with that `data-action`, does to a card.

/** @import { ArticleList } from "./article_list.js" */
/** @import { Card } from "./card.js" */
/** @import { Effect } from "./types" */
import { addressOf, go, parameter } from "./address.js";
import { toggleMuting } from "./muting.js";

// What to call setting each field of a row to each value.
const VERBS = {
  label: { tick: "ticking", rejection: "“Not this” on", null: "unlabelling" },
  read: { true: "reading", false: "unreading" },
  saved: { true: "saving", false: "unsaving" },
};

/** @type {Record<string, (list: ArticleList, card: Card, subject: DOMStringMap) => unknown>} */
export const CARD_ACTIONS = {
  tick: (list, card) => set(list, card, "label", card.row.label === "tick" ? null : "tick"),
  reject: (list, card) => set(list, card, "label", card.row.label === "rejection" ? null : "rejection"),
  mark: (list, card) => set(list, card, "read", !card.row.read),
  save: (list, card) => {
    list.views.see(card);
    set(list, card, "saved", !card.row.saved);
  },
  visit: (list, card) => {
    list.views.open(card);
    if (!card.row.read) set(list, card, "read", true);
  },
  open: (_, card) => card.part("title").click(),
  expand: (list, card) => toggleDetail(list, card, "text") && CARD_ACTIONS.visit(list, card, {}),
  sources: (_, { open }) => Object.assign(open, { sources: !open.sources }),
  why: (list, card) => toggleDetail(list, card, "why"),
  fetch: (list, card) => {
    card.showVersion("full");
    list.post("fetch_full_text", { article: card.row.id, interest: card.row.interest });
  },
  version: (_, card) => card.showVersion(card.version === "full" ? "feed" : "full"),
  thread: (_, { row }) => go(addressOf("/", { interest: parameter("interest"), q: `thread:${row.id}` })),
  annotate: (list, card) => card.editNote((text) => writeNote(list, card, text)),
  kind: (list, { row, detail }) =>
    list.post("try_kind", { interest: row.interest, article: row.id, value: detail.why?.answer }),
  cluster: (_, { row }) => go(addressOf("/clusters", { interest: row.interest, article: row.id })),
  ignore: (list, card, { word }) => toggleWord(list, card, String(word)),
  mute: toggleMuting,
  split: (list, _, { copy }) => splitOff(list, Number(copy)),
};

/** @type {(list: ArticleList, card: Card, field: keyof typeof VERBS, value: string | boolean | null) => void} */
function set(list, { row }, field, value) {
  const { id: article, story, interest, title } = row;
  /** @type {(to: unknown) => Effect} */
  const setting = (to) => (each) => each.story === story && Object.assign(each, { [field]: to });
  const [kind, fields] = field === "label" ? ["label", { interest, value }] : ["mark", { [field]: value }];
  list.perform(
    kind,
    { article, ...fields },
    `${VERBS[field][String(value)]} “${title}”`,
    setting(value),
    setting(row[field]),
  );
}

/** @type {(list: ArticleList, card: Card, word: string) => void} */
function toggleWord(list, { row: { interest, ignored } }, word) {
  const value = !ignored.includes(word);
  /** @type {(to: boolean) => Effect} */
  const ignoring = (to) => (row) => {
    if (row.interest === interest)
      row.ignored = [...row.ignored.filter((each) => each !== word), ...(to ? [word] : [])];
  };
  list.perform("ignore_word", { interest, word, value }, `the change to “${word}”`, ignoring(value), ignoring(!value));
}

/** @type {(list: ArticleList, card: Card, text: string) => void} */
function writeNote(list, { row: { id: article, story, own_note: before } }, text) {
  /** @type {(to: string) => Effect} */
  const noting = (to) => (row) => row.story === story && Object.assign(row, { own_note: to });
  if (text !== before) list.perform("mark", { article, note: text }, "the note", noting(text), noting(before));
  list.paint();
}

/** @type {(list: ArticleList, article: number) => void} */
function splitOff(list, article) {
  list.perform("split", { article }, "the split", (row) => {
    row.copies = row.copies.filter((copy) => copy.id !== article);
  });
}

/** @type {(list: ArticleList, card: Card, detail: "text" | "why") => boolean} */
function toggleDetail(list, { open, row, element }, detail) {
  open[detail] = !open[detail];
  if (open[detail]) list.post("open_detail", { detail, article: row.id, interest: row.interest });
  else element.scrollIntoView({ block: "nearest" });
  return open[detail];
}
