"""The calls that list items."""

from newsieve.store.deliveries import SECOND, Group, Item, Selection
from newsieve_dashboard.server.reader_api.call import (
    FOLDER,
    MOST_IDS,
    READING_LIST,
    TODAY,
    Call,
    Json,
)
from newsieve_dashboard.server.reader_api.entries import entries

USUAL_PAGE = 20


def ids(call: Call) -> Json:
    items, continuation = _page(call, call.required("s"))
    # Readrops fails on a reference that has any other key.
    return {"itemRefs": [{"id": str(item.id)} for item in items], **continuation}


def contents(call: Call) -> Json:
    stream = call.request.path_params.get("stream") or call.fields.get("s") or READING_LIST
    items, continuation = _page(call, stream)
    return {**_feed(call, stream, items), **continuation}


def contents_by_id(call: Call) -> Json:
    return _feed(call, READING_LIST, call.sieve.sync.items(call.item_ids()))


def unread_counts(call: Call) -> Json:
    call.sieve.sync.deliver()
    unread = call.sieve.sync.select(Selection([Group.UNREAD]))
    picks = [item for item in unread if not item.today]
    streams = {
        TODAY: [item for item in unread if item.today],
        **{name: [x for x in picks if x.interest == of.id] for name, of in call.interests.items()},
        FOLDER: picks,
        READING_LIST: unread,
    }
    counts = [
        {
            "id": name,
            "count": len(items),
            "newestItemTimestampUsec": str(max((item.time for item in items), default=0)),
        }
        for name, items in streams.items()
    ]
    return {"max": len(unread), "unreadcounts": counts}


def _page(call: Call, stream: str) -> tuple[list[Item], Json]:
    """Return one page of a stream and, if there are more, the field that leads to the next."""
    oldest, newest = call.span("ot"), call.span("nt")
    selection = Selection(
        [call.stream(name) for name in (stream, *call.fields.getlist("it")) if name],
        [call.stream(name) for name in call.fields.getlist("xt") if name],
        oldest[0] if oldest else Selection.since,
        newest[1] if newest else Selection.until,
    )
    size, after = min(call.number("n") or USUAL_PAGE, MOST_IDS), call.number("c")
    if not after:
        call.sieve.sync.deliver(selection.since // SECOND)
    items = call.sieve.sync.select(
        selection, size + 1, after, oldest_first=call.fields.get("r") == "o"
    )
    return items[:size], {"continuation": str(items[size - 1].id)} if items[size:] else {}


def _feed(call: Call, stream: str, items: list[Item]) -> Json:
    updated = int(call.sieve.clock().timestamp())
    return {"id": stream, "updated": updated, "items": entries(call, items)}
