"""All that the dashboard remembers of one browser tab, with one dataclass for each page.

No other module uses Streamlit's session state.
"""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar, cast
from uuid import UUID, uuid4

import streamlit as st
from cachetools import LRUCache
from streamlit.navigation.page import StreamlitPage

from newsieve.collect.collector import Polled
from newsieve.selection.lists import ListItem
from newsieve.store.articles import Article

T = TypeVar("T")
Tone = Literal["info", "success", "warning", "error"]
# The parts of a card that are sent only once the reader opens them.
Detail = Literal["text", "why"]

CARDS_A_PAGE = 30


@dataclass
class Receipt:
    """The number of the last event that this session has taken from each sender."""

    store: str
    session: str = field(default_factory=lambda: uuid4().hex)
    taken: dict[str, int] = field(default_factory=dict)


@dataclass
class CardsState:
    """What the tab has asked of its list of cards, on whichever page that is."""

    name: str = ""
    wanted: int = CARDS_A_PAGE
    # Every line that the browser has been sent of this list, by article and interest.
    sent: dict[tuple[int, int], ListItem] = field(default_factory=dict)
    on_screen: list[ListItem] = field(default_factory=list)
    # The unread articles of the latest drawings, by a token that "Mark all read" hands back.
    listings: LRUCache[str, tuple[int, ...]] = field(default_factory=lambda: LRUCache(8))
    # The details that the reader has opened. The browser keeps them, so only the latest are sent.
    asked: LRUCache[tuple[Detail, int, int], bool] = field(default_factory=lambda: LRUCache(12))
    fetches: dict[int, Future[Any]] = field(default_factory=dict)


@dataclass
class ReadState:
    # The edition that is open, which stays although a newer one is due.
    edition: int | None = None
    # How often the reader has asked for the list to begin again.
    fresh_starts: int = 0
    # The articles that were asked for by their addresses.
    brought_in: dict[str, Future[Article]] = field(default_factory=dict)

    def open_edition(self, edition: int | None = None) -> None:
        """Open an edition, or else the latest."""
        self.edition = edition


@dataclass(frozen=True)
class Trial:
    """An answer that is shown and not yet kept. With no ``vote``, it is for one article's kind."""

    interest: int
    articles: tuple[int, ...]
    positive: bool
    vote: tuple[int, int] | None = None
    key: str = field(default_factory=lambda: uuid4().hex)


@dataclass
class MapState:
    selected: tuple[int, ...] = ()
    density_resets: int = 0
    actions: int = 0

    def reset_density(self) -> None:
        self.density_resets += 1


@dataclass(frozen=True)
class Report:
    """How something that was done on the Feeds page went, with the ``key`` that undoes it."""

    text: str
    key: str | None = None
    tone: Tone = "success"


@dataclass
class FeedsState:
    # The last report of each tab, which stays up while the background reruns the page.
    changed: Report | None = None
    added: Sequence[Report] = ()
    starred: Report | None = None
    adding: list[Future[list[Polled]]] = field(default_factory=list)
    addresses_sent: Sequence[str] = ()
    # It is part of each uploader's key, and a new key empties an uploader.
    uploads: int = 0


@dataclass
class TuningState:
    # Streamlit would close the panel at every change of page.
    is_open: bool = False
    # The settings that this tab has changed and not kept, by interest and name.
    drafts: dict[int, dict[str, Any]] = field(default_factory=dict)
    # What each control shows, and how often it has been replaced to show something else.
    shown: dict[str, tuple[object, int]] = field(default_factory=dict)

    def draft(self, interest: int) -> dict[str, Any]:
        return self.drafts.setdefault(interest, {})


@dataclass
class Session:
    """What all pages share, and then each page's own state."""

    receipt: Receipt
    in_demo: bool = False
    interest: int | None = None
    steps_back: int = 0
    pages: dict[str, StreamlitPage] = field(default_factory=dict)
    # Each with the time at which it was first shown.
    notices: dict[tuple[str, Tone], float | None] = field(default_factory=dict)
    place: object = None
    # What has been worked out at that page and address: an occasion and a value, by name.
    remembered: dict[str, tuple[object, Any]] = field(default_factory=dict)
    # The unread picks of each interest, as last counted.
    unread: dict[int, int] = field(default_factory=dict)
    # What the background had done when the page was last drawn.
    drawn_from: object = None
    # The page and interest on which a dialog was opened, and the function that draws it.
    dialog: tuple[object, Callable[[], None]] | None = None
    trial: Trial | None = None

    cards: CardsState = field(default_factory=CardsState)
    tuning: TuningState = field(default_factory=TuningState)
    read: ReadState = field(default_factory=ReadState)
    map: MapState = field(default_factory=MapState)
    feeds: FeedsState = field(default_factory=FeedsState)

    def look_back(self, steps: int) -> None:
        self.steps_back = steps


@dataclass
class _Tab:
    session: Session


# Each thread draws one tab. It keeps a reference, since ``widget`` copies the whole state.
_drawing = threading.local()


def session() -> Session:
    tab: _Tab = getattr(_drawing, "tab", None) or widget("tab")
    _drawing.tab = tab
    return tab.session


def remember(name: str, occasion: object, make: Callable[[], T]) -> T:
    """Return what ``make`` gave before, if the reader has not moved and the occasion is equal."""
    remembered = session().remembered
    if name not in remembered or remembered[name][0] != occasion:
        remembered[name] = occasion, make()
    return cast(T, remembered[name][1])


def enter_store(store: UUID) -> Session:
    """Return the session. It is new if the tab was showing another store, or none."""
    if widget("tab") is None:
        st.session_state["tab"] = _Tab(Session(Receipt(store.hex)))
    tab: _Tab = widget("tab")
    if tab.session.receipt.store != store.hex:
        # An uploader that got its old key back would hand over its file again.
        feeds = FeedsState(uploads=tab.session.feeds.uploads)
        tab.session = Session(Receipt(store.hex), feeds=feeds)
    return tab.session


def widget(key: str, default: Any = None) -> Any:
    """Return the value that the browser last gave a widget."""
    # Any other way of reading lets Streamlit abandon the run there, if a newer click is waiting.
    # It never calls a callback again, so the click that was being handled would be lost.
    return st.session_state.to_dict().get(key, default)


def saving(key: str, save: Callable[[Any], object]) -> dict[str, Any]:
    """Return the arguments that make a widget pass each new value to ``save``."""
    return {"key": key, "on_change": lambda: save(widget(key))}


def set_widget(key: str, value: Any) -> None:
    """Give a widget a value. An equal one is not sent, as it could undo a click on its way."""
    if widget(key) != value:
        st.session_state[key] = value
