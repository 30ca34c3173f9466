"""All that the dashboard remembers of one browser tab. No other module uses the session state."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any, Literal
from uuid import UUID, uuid4

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from newsieve.collect.collector import Polled
from newsieve.exchange.history import ImportedStars
from newsieve.selection.lists import ListItem
from newsieve.store.articles import Article

Tone = Literal["info", "success", "warning", "error"]


@dataclass
class Receipts:
    """The number of the last event that this session has taken from each of a list's senders."""

    session: str = field(default_factory=lambda: uuid4().hex)
    acknowledged: dict[str, int] = field(default_factory=dict)


@dataclass
class ArticleList(Receipts):
    """What the tab has asked of its list of cards."""

    name: str = ""
    wanted: int = 0
    # Every line that the browser has been sent of this list, by article and interest.
    sent: dict[tuple[int, int], ListItem] = field(default_factory=dict)
    on_screen: list[ListItem] = field(default_factory=list)
    # The unread articles of the latest drawings, by a token that "Mark all read" hands back.
    listings: dict[str, tuple[int, ...]] = field(default_factory=dict)
    # Questions, as (kind, article, interest), that each drawing of the list answers.
    asked: list[tuple[str, int, int]] = field(default_factory=list)
    fetches: dict[int, Future[Any]] = field(default_factory=dict)

    def start(self, name: str, wanted: int) -> None:
        """Begin another list."""
        self.name, self.wanted, self.sent, self.on_screen = name, wanted, {}, []


@dataclass(frozen=True)
class OpenCluster:
    """A cluster, by the ``articles`` that it had when it was opened under the ``view`` of then.

    ``reveal`` is new whenever the reader asked for it, so that the browser scrolls there.
    """

    articles: tuple[int, ...]
    view: object
    reveal: str = ""
    notice: str = ""


@dataclass
class SpotCheck:
    """A spot check under way. The draw is kept, so that new articles do not swap a question."""

    articles: list[Article]
    index: int = 0


@dataclass(frozen=True)
class AddReport:
    """How the last addition of feeds went. It stays up while the background reruns the page."""

    done: Sequence[str] = ()
    problems: Sequence[str] = ()


@dataclass(frozen=True)
class FeedsChanged:
    """What was last done to some ``feeds``, with the ``key`` that undoes it, if any does."""

    text: str
    key: str | None = None
    feeds: Sequence[int] = ()


@dataclass
class FeedList(Receipts):
    """What the tab's list of feeds has had done."""

    changed: FeedsChanged | None = None


@dataclass
class Session:
    store: UUID | None = None
    in_demo: bool = False
    interest: int | None = None
    steps_back: int = 0
    # The draft: the settings that this tab has changed and not kept, by name.
    changes: dict[str, Any] = field(default_factory=dict)
    pages: dict[str, StreamlitPage] = field(default_factory=dict)
    # Each with the time at which it was first shown.
    notices: dict[tuple[str, Tone], float | None] = field(default_factory=dict)
    # The unread picks of each interest, as last counted.
    unread: dict[int, int] = field(default_factory=dict)
    # What the background had done when the page was last drawn.
    drawn_from: object = None
    # An open dialog is remembered with its subject, since the background may rerun the page.
    interest_dialog: tuple[str, int] | None = None

    # Read
    articles: ArticleList = field(default_factory=ArticleList)
    # The edition that is open, which stays although a newer one is due.
    edition: int | None = None
    impatient: bool = False
    fresh_starts: int = 0
    prompting_at: object = None
    # Clusters
    open_cluster: OpenCluster | None = None
    # Map
    density_resets: int = 0
    map_actions: int = 0
    # Trends, by interest
    spot_checks: dict[int, SpotCheck] = field(default_factory=dict)
    # Feeds
    adding: list[Future[list[Polled]]] = field(default_factory=list)
    add_report: AddReport = AddReport()
    addresses_sent: Sequence[str] = ()
    feed_list: FeedList = field(default_factory=FeedList)
    stars_report: ImportedStars | str | None = None
    uploads: int = 0

    def choose_interest(self, interest: int) -> None:
        if interest != self.interest:
            self.interest, self.steps_back, self.changes = interest, 0, {}


def session() -> Session:
    if "session" not in st.session_state:
        st.session_state["session"] = Session()
    current: Session = st.session_state["session"]
    return current


def change(**values: Any) -> None:
    """Set fields of the session. It suits a widget's callback."""
    for name, value in values.items():
        setattr(session(), name, value)


def enter_store(store: UUID) -> None:
    """Start afresh if the tab was showing another store, in which ids mean other things."""
    before = session()
    if before.store not in (None, store):
        st.session_state.clear()
        change(uploads=before.uploads)
    change(store=store)


def widget(key: str, default: Any = None) -> Any:
    """Return the value that the browser last gave a widget."""
    return st.session_state.get(key, default)


def set_widget(key: str, value: Any) -> None:
    """Give a widget a value. An equal one is not sent, as it could undo a click on its way."""
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
