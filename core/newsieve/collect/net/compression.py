"""Decompression that stops at the size limit, instead of checking it afterwards."""

import zlib
from contextlib import suppress

from newsieve.base.limits import MAX_BYTES, check_size
from newsieve.errors import FeedError

_GZIP_MARK = b"\x1f\x8b"
_GZIP = zlib.MAX_WBITS | 16
# A file that is stored compressed may be compressed again on its way.
_MAX_LAYERS = 2
# zlib copies whatever follows a member, so it is given a little at a time.
_BLOCK = 8_192


def decompress(body: bytes, content_encoding: str = "") -> tuple[bytes, bool]:
    """Return the body itself, and whether the compressed data was there to its end.

    Gzip is told by its first bytes, since servers mislabel it.
    """
    complete = True
    if "deflate" in content_encoding.lower():
        body, complete = _undo_deflate(body)
    elif content_encoding.lower() in ("br", "zstd") and not body.lstrip().startswith((b"<", b"{")):
        raise FeedError("the server used a kind of compression that was not asked for")
    for _ in range(_MAX_LAYERS):
        if body.startswith(_GZIP_MARK):
            try:
                body, ended = _inflate(body, _GZIP)
            except zlib.error:
                raise FeedError("the compressed data is damaged") from None
            complete = complete and ended
    return body, complete


def _undo_deflate(body: bytes) -> tuple[bytes, bool]:
    # The standard asks for a zlib wrapper, which some servers leave out.
    for window_bits in (zlib.MAX_WBITS, -zlib.MAX_WBITS):
        with suppress(zlib.error):
            inflated, complete = _inflate(body, window_bits)
            if inflated:
                return inflated, complete
    return body, True


def _inflate(data: bytes, window_bits: int) -> tuple[bytes, bool]:
    """Return the content of every member, and whether the last one ended."""
    inflated, position = bytearray(), 0
    member = zlib.decompressobj(window_bits)
    while block := data[position : position + _BLOCK]:
        if member.eof:
            if not block.startswith(_GZIP_MARK):
                break
            member = zlib.decompressobj(_GZIP)
        inflated += member.decompress(block, MAX_BYTES + 1 - len(inflated))
        check_size(len(inflated))
        position += len(block) - len(member.unused_data)
    return bytes(inflated), member.eof
