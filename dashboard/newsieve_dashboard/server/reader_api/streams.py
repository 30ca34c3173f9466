"""The calls that list items."""

from newsieve.store.deliveries import Item, Selection, State
from newsieve_dashboard.server.reader_api.call import MOST_IDS, READING_LIST, Call, Json
from newsieve_dashboard.server.reader_api.entries import entries

USUAL_PAGE = 20
MOST_CONTENTS = 1_000


def ids(call: Call) -> Json:
    items, continuation = _page(call, call.required("s"), MOST_IDS)
    references = [{"id": str(item.id), "timestampUsec": str(item.time)} for item in items]
    return {"itemRefs": references, **continuation}


def contents(call: Call) -> Json:
    stream = call.request.path_params.get("stream") or call.fields.get("s") or READING_LIST
    items, continuation = _page(call, stream, MOST_CONTENTS)
    return {**_feed(call, stream, items), **continuation}


def contents_by_id(call: Call) -> Json:
    return _feed(call, READING_LIST, call.sync.items(call.item_ids(MOST_CONTENTS)))


def unread_counts(call: Call) -> Json:
    call.sync.deliver()
    unread = call.sync.select(Selection([State.UNREAD]))
    streams = {
        name: [item for item in unread if item.interest == interest.id]
        for name, interest in call.interests.items()
    }
    counts = [
        {
            "id": name,
            "count": len(items),
            "newestItemTimestampUsec": str(max((item.time for item in items), default=0)),
        }
        for name, items in (streams | {READING_LIST: unread}).items()
    ]
    return {"max": len(unread), "unreadcounts": counts}


def _page(call: Call, stream: str, most: int) -> tuple[list[Item], Json]:
    """Return one page of a stream and, if there are more, the field that leads to the next."""
    oldest, newest = call.span("ot"), call.span("nt")
    selection = Selection(
        [call.stream(name) for name in (stream, *call.fields.getlist("it")) if name],
        [call.stream(name) for name in call.fields.getlist("xt") if name],
        oldest[0] if oldest else Selection.since,
        newest[1] if newest else Selection.until,
    )
    size, after = min(call.number("n") or USUAL_PAGE, most), call.number("c")
    if not after:
        call.sync.deliver()
    items = call.sync.select(selection, size + 1, after, oldest_first=call.fields.get("r") == "o")
    return items[:size], {"continuation": str(items[size - 1].id)} if items[size:] else {}


def _feed(call: Call, stream: str, items: list[Item]) -> Json:
    updated = int(call.sync.sieve.clock().timestamp())
    return {"id": stream, "updated": updated, "items": entries(call, items)}
