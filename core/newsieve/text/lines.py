"""Text that strangers wrote, made safe for a terminal or for XML."""

import re

# What XML 1.0 forbids, and the other controls that a terminal acts on. Tabs and line ends stay.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_DIRECTION_CONTROLS = re.compile(r"[\u202a-\u202e\u2066-\u2069]")


def without_controls(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


def one_line(text: str) -> str:
    """Return text with single spaces, and nothing that moves, colours or reverses what follows."""
    if not text.isprintable():
        text = without_controls(_DIRECTION_CONTROLS.sub("", text))
    return " ".join(text.split())


def shorten(text: str, characters: int) -> str:
    line = one_line(text)
    return line if len(line) <= characters else line[: characters - 1].rstrip() + "…"
