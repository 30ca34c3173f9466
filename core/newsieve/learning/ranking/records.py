"""Reading what a caller gives ``InterestFilter``: strings, mappings or a DataFrame."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from newsieve.text.boilerplate import Boilerplate
from newsieve.text.document import Document

FIELDS = ("title", "text", "feed", "link")

Records = Iterable[str | Mapping[str, Any]]


def read_records(records: Records) -> list[str | Document]:
    """Return each string as it is, and each mapping or row as a document."""
    if hasattr(records, "columns"):
        table: Any = records
        records = table.astype(object).where(table.notna(), None).to_dict("records")
    if isinstance(records, str | Mapping) or not isinstance(records, Iterable):
        kind = type(records).__name__
        raise ValueError(f"texts must be a list of strings or records, not one {kind}.")
    return [_read(number, record) for number, record in enumerate(records)]


def learn_boilerplate(records: Sequence[str | Document]) -> dict[str, Boilerplate]:
    """Return the stock text of each feed. The feed "" has none."""
    by_feed: defaultdict[str, list[Document]] = defaultdict(list, {"": []})
    for record in records:
        if isinstance(record, Document) and record.feed:
            by_feed[record.feed].append(record)
    return {feed: Boilerplate.learn(documents) for feed, documents in by_feed.items()}


def strip_boilerplate(
    records: Sequence[str | Document], stock: Mapping[str, Boilerplate]
) -> list[Document]:
    return [
        Document(text=each)
        if isinstance(each, str)
        else stock.get(each.feed, stock[""]).strip(each)
        for each in records
    ]


def _read(number: int, record: object) -> str | Document:
    if isinstance(record, str):
        return record
    if not isinstance(record, Mapping):
        kind = type(record).__name__
        raise ValueError(f"texts must be strings or records; item {number} is {kind}.")
    if record and not any(field in record for field in FIELDS):
        raise ValueError(f"Item {number} has none of the fields {', '.join(FIELDS)}.")
    values = []
    for field in FIELDS:
        value = record.get(field)
        # A table's missing value is NaN, the one value that differs from itself.
        value = "" if value is None or value != value else value
        if not isinstance(value, str | int if field == "feed" else str):
            kind = type(value).__name__
            raise ValueError(f"The {field} of item {number} must be a string, not {kind}.")
        values.append(str(value))
    return Document(*values)
