"""Decompression that stops at the size limit, instead of checking it afterwards."""

import zlib

from newsieve.errors import FeedError
from newsieve.limits import MAX_BYTES, check_size

_GZIP_MARK = b"\x1f\x8b"
_GZIP = zlib.MAX_WBITS | 16
# A file that is stored compressed may be compressed again on its way.
_MAX_LAYERS = 2


def decompress(body: bytes, content_encoding: str = "") -> bytes:
    """Return the body itself. Gzip is told by its first bytes, since servers mislabel it."""
    if "deflate" in content_encoding.lower():
        # The standard asks for a zlib wrapper, which some servers leave out.
        body = _inflate(body, zlib.MAX_WBITS) or _inflate(body, -zlib.MAX_WBITS) or body
    elif content_encoding.lower() in ("br", "zstd") and not body.lstrip().startswith((b"<", b"{")):
        raise FeedError("the server used a kind of compression that was not asked for")
    for _ in range(_MAX_LAYERS):
        if body.startswith(_GZIP_MARK):
            inflated = _inflate(body, _GZIP)
            if inflated is None:
                raise FeedError("the compressed data is damaged")
            body = inflated
    return body


def _inflate(data: bytes, window_bits: int) -> bytes | None:
    try:
        inflated = zlib.decompressobj(window_bits).decompress(data, MAX_BYTES + 1)
    except zlib.error:
        return None
    check_size(len(inflated))
    return inflated
