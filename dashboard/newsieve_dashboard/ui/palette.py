"""Each set's colour, marker and explanation, the same on every page."""

from dataclasses import dataclass

from newsieve.learning.pu.trace import Set


@dataclass(frozen=True)
class Style:
    """How a set is drawn. ``symbol`` is Plotly's marker, and ``glyph`` its shape in text.

    The ``plain`` words stand beside a name that is one of the paper's terms.
    """

    name: str
    colour: str
    symbol: str
    glyph: str
    meaning: str
    plain: str = ""


# The colours are Okabe and Ito's, which readers with any common colour blindness can tell apart.
SETS = {
    Set.P: Style(
        "Ticks", "#D55E00", "star", "★", "Those that still count. An interest's sentence is one."
    ),
    Set.LP: Style(
        "LP",
        "#E69F00",
        "triangle-up",
        "▲",
        "Likely positive: its micro-cluster voted yes.",
        "Likely for you",
    ),
    Set.LN: Style(
        "LN",
        "#56B4E9",
        "triangle-down",
        "▼",
        "Likely negative: its micro-cluster voted no.",
        "Likely not",
    ),
    Set.RN: Style(
        "RN",
        "#0072B2",
        "circle",
        "●",
        "Reliable negative: unlike your ticks by every test.",
        "Set aside",
    ),
    Set.REJECTED: Style("Not this", "#CC79A7", "x", "✕", "The articles that you turned down."),
}
FADED = Style(
    "Faded ticks", SETS[Set.P].colour, "star-open", "☆", "Ticks too old to count, or retired."
)
