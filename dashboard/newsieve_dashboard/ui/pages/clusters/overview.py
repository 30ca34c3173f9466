"""The flow from old labels to the final classes, and how far the extraction methods agree."""

from dataclasses import asdict, dataclass, replace

import streamlit as st

from newsieve.inspection.flow import Agreement, Flow, Stop, agreement, flow
from newsieve.learning.pu.trace import Set
from newsieve.learning.ranking.fit import Fit
from newsieve_dashboard.ui.components import assets
from newsieve_dashboard.ui.palette import SETS

GREY = "#8a918f"


@dataclass(frozen=True)
class Box:
    column: int
    row: int
    name: str
    gloss: str
    colour: str = GREY


def _set_box(column: int, row: int, label: Set, gloss: str) -> Box:
    style = SETS[label]
    return Box(column, row, f"{style.glyph} {style.name}", gloss, style.colour)


COLUMNS = ("Old label", "First sort", "Vote", "Taught as")
BOXES = {
    Stop.TICKS: _set_box(0, 0, Set.P, "by you"),
    Stop.WAS_POSITIVE: Box(0, 1, "Opened", "or saved"),
    Stop.WAS_NEGATIVE: Box(0, 2, "Passed by", "shown, not opened"),
    Stop.NO_OLD_LABEL: Box(0, 3, "None", "not shown"),
    Stop.REJECTED: _set_box(0, 4, Set.REJECTED, "by you"),
    Stop.OLD_POSITIVE: Box(1, 1, "P′", "opened before"),
    Stop.OLD_NEGATIVE: Box(1, 2, "N′", "maybe wanted"),
    Stop.RN: _set_box(1, 3, Set.RN, "reliable negative"),
    Stop.LP: _set_box(2, 1, Set.LP, "likely positive"),
    Stop.LN: _set_box(2, 2, Set.LN, "likely negative"),
    Stop.POSITIVE: Box(3, 0, "Positive", "more like these", SETS[Set.P].colour),
    Stop.LEFT_OUT: Box(3, 2, "Left out", "no weight"),
    Stop.NEGATIVE: Box(3, 3, "Negative", "fewer like these", SETS[Set.RN].colour),
}
KEY = (
    "Stories that are plainly unlike your ticks are set aside (RN). The rest are those that "
    "you opened or saved (P′), and the others (N′). They vote in small groups, and each "
    "group is then taught as likely wanted (LP) or likely not (LN)."
)
METHODS = {
    "paper": {
        "spy": "The story scores below ticks hidden in the crowd",
        "rocchio": "It is nearer to the average story than to the average tick",
    },
    "tuned": {
        "spy": "The story is far down a first, rough ranking",
        "rocchio": "It is far from the average of your ticks on any subject",
        "density": "It is far from each single tick",
    },
}
TERMS = {
    "Old label": "What you did with a pick that was on your screen: opened or saved it, or not.",
    "Spy, Rocchio, density": "The tests for being unlike your ticks. Spy hides ticks among the "
    "news to see how they score, Rocchio compares averages, and density goes by single ticks.",
    "RN": SETS[Set.RN].meaning,
    "P′ and N′": "The stories that are not in RN: those with a positive old label, and the rest.",
    "Micro-cluster": "A few similar stories from P′, or from N′, that get one label together.",
    "Similarity": "How near a story is to the best positive and the best negative prototype: "
    "typical articles, made from your ticks and an RN cluster.",
    "Vote": "In the paper mode, yes if the positive similarity is the greater. In the tuned mode "
    "the story must also be near the top, by that lead and a first, rough ranking together.",
    "LP": SETS[Set.LP].meaning,
    "LN": SETS[Set.LN].meaning,
    "Flipped": "Most of a cluster's old labels say the opposite of its label now. That is drift.",
    "Taught as": "The side that a story is on when the final classifier, an SVM, is trained. "
    "In the tuned mode LP weighs less than ticks, and β and the source adjust the SVM's score.",
}


def show(fit: Fit, sentences: int) -> None:
    """Draw the overview of a fit, of whose ticks some are the reader's own ``sentences``."""
    data = (
        _diagram(flow(fit), sentences)
        | _agreement(agreement(fit), fit.model.mode)
        | {"key": KEY, "terms": list(TERMS.items())}
    )
    with st.container(border=True):
        assets.draw("cluster_flow", data)


def _diagram(found: Flow, sentences: int) -> dict[str, object]:
    boxes = dict(BOXES)
    if sentences:
        ticks = replace(boxes[Stop.TICKS], gloss="with your sentence")
        alone = replace(ticks, name=f"{SETS[Set.P].glyph} Sentence", gloss="counts as a tick")
        boxes[Stop.TICKS] = alone if sentences == found.stops[Stop.TICKS] else ticks
    return {
        "columns": COLUMNS,
        "boxes": [
            asdict(box) | {"stop": stop, "count": found.stops[stop]}
            for stop, box in boxes.items()
            if found.stops[stop] or box.column in (1, 2)
        ],
        "links": [
            {"from": source, "to": target, "count": count}
            for (source, target), count in found.links.items()
        ],
    }


def _agreement(found: Agreement, mode: str) -> dict[str, object]:
    return {
        "methods": [
            {"name": f"{method.capitalize()} test", "gloss": METHODS[mode][method], "count": count}
            for method, count in found.by_method.items()
        ],
        "unlabeled": found.unlabeled,
        "unanimous": found.by_all,
        "colour": SETS[Set.RN].colour,
        "agreement": "In the first sort, these tests look for stories that are unlike your ticks. "
        f"{found.by_all:,} are so by every test, and become RN. {found.disputed:,} are so by "
        f"some, and {found.by_none:,} by none."
        + (" Each test sets aside the same share." if mode == "tuned" else ""),
    }
