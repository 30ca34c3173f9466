"""The calls that read and star."""

from newsieve.errors import NewsieveError
from newsieve.store.deliveries import Selection
from newsieve_dashboard.server.reader_api.call import (
    KEPT_UNREAD,
    READ,
    STARRED,
    STATE,
    Call,
    tag_name,
)

# Newsboat sends Google's tracking tag whenever it marks an item unread.
_KNOWN_TAGS = {READ, KEPT_UNREAD, STARRED, f"{STATE}tracking-kept-unread"}


def edit_tag(call: Call) -> str:
    added, removed = ({tag_name(x) for x in call.fields.getlist(field) if x} for field in "ar")
    if unknown := (added | removed) - _KNOWN_TAGS:
        raise NewsieveError(f"Newsieve keeps only read and starred, not “{min(unknown):.100}”.")
    if not added | removed:
        raise NewsieveError("The call names no tag to add or remove.")
    read = READ in added or (KEPT_UNREAD in removed and READ not in removed)
    unread = READ in removed or KEPT_UNREAD in added
    if added & removed or (read and unread):
        raise NewsieveError("The call both sets and clears a state.")
    call.required("i")
    ids = call.item_ids()
    if read or unread:
        call.sieve.sync.mark_read(ids, read=read)
    if STARRED in added | removed:
        call.sieve.sync.star(ids, starred=STARRED in added)
    return "OK"


def mark_all_as_read(call: Call) -> str:
    stream, newest = call.stream(call.required("s")), call.span("ts")
    call.sieve.sync.mark_all_read(stream, newest[1] if newest else Selection.until)
    return "OK"
