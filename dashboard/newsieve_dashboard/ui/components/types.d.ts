// The shapes of what Python and the components send each other.

/** The number of the last event that a session has taken from each sender. */
export type Receipt = { store: string; session: string; taken: Record<string, number> };
export type Sent = { number: number; store: string; kind: string; fields: Record<string, unknown> };
export type Sending = { session: string; sender: string; count: number; events: Sent[] };
export type Posted = Sent & { effect?: Effect; takenBy?: string };
/** What an event does to any card's row, shown before Python has done it. */
export type Effect = (row: Row) => void;

/** What Streamlit calls a component with. */
export type Call<Data> = {
  parentElement: ShadowRoot;
  data: Data & { receipt: Receipt };
  setStateValue: (name: string, value: unknown) => void;
  setTriggerValue: (name: string, value: unknown) => void;
};

/** The parameters of the address bar. */
export type Address = Record<string, string>;

/** One card, from card_text.row. A field that the template shows by `data-text` need not be here. */
export type Row = {
  id: number;
  story: number;
  interest: number;
  feed: number;
  source: string;
  group: string | null;
  title: string;
  link: string | null;
  time: string;
  summary: string;
  copies: { id: number; source: string; title: string; link: string | null }[];
  label: string | null;
  read: boolean;
  saved: boolean;
  own_note: string;
  picked: boolean;
  exploring: boolean;
  teaches: boolean;
  badge: string | null;
  like: string | null;
  words: string[];
  ignored: string[];
  unlisted?: boolean;
};
export type Details = {
  text?: {
    html: string;
    from_feed: string | null;
    author: string | null;
    comments: string | null;
    fetch: string | null;
    fetching: boolean;
    failure: string | null;
  };
  why?: { standing: string; parts: [name: string, detail: string, points: number][]; answer: boolean | null };
};
export type ListData = {
  list: string;
  address: Address;
  rows: Row[];
  /** The rows that were sent before and are not among `rows` now. Their cards may still be shown. */
  held: Row[];
  more: boolean;
  timeline: boolean;
  bar: { name: string; heading: string; unread: number; picks: number | null; listing: string } | null;
  empty: string;
  interests: [number, string][];
  undoable: { key: string; summary: string }[];
  details: Record<number, Details>;
  question: {
    interest: number;
    articles: number[];
    about: string;
    name: string;
    headlines: { title: string; source: string }[];
  } | null;
};

export type ToolbarData = {
  views?: Record<string, string>;
  scopes?: [Address, string][];
  orders?: [string, string][];
  address?: Address;
  redirect?: Address;
};

export type Section = { id?: string; name: string; unread?: number | null };
export type SectionsData = {
  inline: boolean;
  pages: { title: string; icon: string; path: string; inspects: boolean }[];
  today: Section;
  all: Section | null;
  interests: Section[];
  interest: string;
};

export type Feed = {
  id: number;
  title: string;
  folder: string;
  address: string;
  status: string;
  health: string;
  fetch_full_text: boolean;
  foreign: boolean;
  user_agent: string;
  articles: number;
  picks: number;
  ticks: number;
};
export type FeedsData = {
  rows: Feed[];
  fetched: boolean;
  delay: string;
  changed: { text: string; key: string | null } | null;
};
