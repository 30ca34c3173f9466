"""Where the reader is, as the address bar has it. The browser sets it, and Python reads it."""

from dataclasses import dataclass

import streamlit as st

from newsieve.selection.lists import Order, View

PARAMETERS = ("interest", "view", "folder", "feed", "q", "order")
_LARGEST_ID_DIGITS = 18


@dataclass(frozen=True)
class Address:
    """The address bar's values. An invalid one is missing, and a missing interest means all."""

    interest: int | None
    view: View | None
    folder: str
    feed: int | None
    search: str
    order: Order

    @classmethod
    def current(cls) -> "Address":
        interest, view, folder, feed, search, order = parameters().values()
        return cls(
            _id(interest),
            next((each for each in View if each == view), None),
            folder,
            _id(feed),
            search.strip(),
            next((each for each in Order if each == order), Order.BY_DAY),
        )

    @property
    def is_edition(self) -> bool:
        return not (self.interest or self.view or self.folder or self.feed or self.search)


def parameters() -> dict[str, str]:
    """Return the address of this run, by which a component can tell that the reader has left."""
    return {name: st.query_params.get(name, "") for name in PARAMETERS}


def article() -> int | None:
    """Return the article whose cluster is open. An invalid id gives -1, which none has."""
    asked = st.query_params.get("article")
    return (_id(asked) or -1) if asked else None


def _id(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) <= _LARGEST_ID_DIGITS else None
