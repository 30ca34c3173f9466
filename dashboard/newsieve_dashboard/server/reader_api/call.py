"""One call of the API, and the names that it uses for items, streams and times."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from starlette.requests import Request

from newsieve.errors import NewsieveError
from newsieve.sieve import Sieve
from newsieve.store.deliveries import Group, Stream
from newsieve.store.interests import Interest
from newsieve_dashboard.server.forms import Fields

Json = Mapping[str, Any]

MOST_IDS = 10_000
ITEM = "tag:google.com,2005:reader/item/"
STATE = "user/-/state/com.google/"
READING_LIST, READ, STARRED = f"{STATE}reading-list", f"{STATE}read", f"{STATE}starred"
KEPT_UNREAD = f"{STATE}kept-unread"
TODAY = "feed/today"
LABEL = "user/-/label/"
# The interests' folder. NetNewsWire adds a feed only where there is one.
FOLDER_NAME = "Picks"
FOLDER = LABEL + FOLDER_NAME

_GROUPS = {
    READING_LIST: Group.ALL,
    READ: Group.READ,
    STARRED: Group.STARRED,
    KEPT_UNREAD: Group.UNREAD,
    f"{STATE}unread": Group.UNREAD,
    TODAY: Group.TODAY,
    FOLDER: Group.PICKS,
}
# NetNewsWire does not pad the long form, and Reeder leaves its prefix off.
_HEXADECIMAL = re.compile(rf"(?:{re.escape(ITEM)}|(?=0.{{15}}$))([0-9a-fA-F]{{1,16}})")
_DECIMAL = re.compile(r"[0-9]{1,18}")


def feed_name(interest: Interest) -> str:
    """Return the name of an interest's stream, which outlasts a rename."""
    return f"feed/{interest.uid.hex}"


def tag_name(written: str) -> str:
    """Return a tag's name with a dash for the user, who may also be given by id."""
    return re.sub(r"^user/[^/]+/", "user/-/", written)


@dataclass(frozen=True)
class Call:
    sieve: Sieve
    request: Request
    fields: Fields

    @cached_property
    def interests(self) -> dict[str, Interest]:
        """The interests, by the names of their streams."""
        return {feed_name(each): each for each in self.sieve.interests()}

    @property
    def home(self) -> str:
        """The dashboard's address, as the app reached it."""
        return str(self.request.base_url).removesuffix("/")

    def required(self, field: str) -> str:
        if not self.fields.get(field):
            raise NewsieveError(f"The call lacks its “{field}” parameter.")
        return self.fields[field]

    def number(self, field: str) -> int:
        """Return a whole number, or 0 if the field is missing or empty."""
        written = self.fields.get(field) or "0"
        if not _DECIMAL.fullmatch(written):
            raise NewsieveError(f"“{field}” must be a whole number, not “{written:.60}”.")
        return int(written)

    def span(self, field: str) -> tuple[int, int] | None:
        """Return the first and last microsecond of a time, whose size tells its unit."""
        time = self.number(field)
        unit = 10**6 if time < 10**11 else 10**3 if time < 10**14 else 1
        return (time * unit, (time + 1) * unit - 1) if time else None

    def item_ids(self) -> list[int]:
        written = self.fields.getlist("i")
        if len(written) > MOST_IDS:
            raise NewsieveError(f"Too many items: the limit is {MOST_IDS:,} in one call.")
        return list(map(_item_id, written))

    def stream(self, name: str) -> Stream:
        if name in self.interests:
            return self.interests[name].id
        if tag_name(name) in _GROUPS:
            return _GROUPS[tag_name(name)]
        # Apps go on asking about a deleted interest, or a feed that they added. Neither has items.
        if name.startswith("feed/"):
            return 0
        raise NewsieveError(f"Newsieve has no stream called “{name:.100}”.")


def _item_id(written: str) -> int:
    if digits := _HEXADECIMAL.fullmatch(written):
        return int(digits[1], 16)
    if _DECIMAL.fullmatch(written):
        return int(written)
    raise NewsieveError(f"“{written:.60}” is not the id of an item.")
