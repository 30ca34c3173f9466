"""The flow from old labels to the final classes, and what each extraction method adds."""

from dataclasses import asdict, dataclass

import streamlit as st

from newsieve.inspection.flow import Stop, flow, objections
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
    Stop.ANSWERED: Box(1, 0, "Yes or No", "your answers"),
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
ALWAYS_SHOWN = Stop.OLD_POSITIVE, Stop.OLD_NEGATIVE, Stop.RN, Stop.LP, Stop.LN
TESTS = {
    "spy": "it scores low in a first, rough ranking",
    "rocchio": "it is far from the average of your ticks",
    "density": "it is far from each single tick",
}
STEPS = """
2. **Clusters.** The rest is grouped into micro-clusters: what you opened or saved (P′) apart from
   the others (N′).
3. **Vote.** A story votes yes if it is more like your ticks than like what was set aside. A
   majority makes its whole cluster likely positive (LP), and otherwise it is likely negative (LN).
4. **Teaching.** The filter learns to tell your ticks and LP from LN and RN."""


def show(fit: Fit) -> None:
    found = flow(fit)
    boxes = [
        asdict(box) | {"stop": stop, "count": found.stops[stop]}
        for stop, box in BOXES.items()
        if found.stops[stop] or stop in ALWAYS_SHOWN
    ]
    links = [{"from": a, "to": b, "count": count} for (a, b), count in found.links.items()]
    assets.draw("cluster_flow", {"columns": COLUMNS, "boxes": boxes, "links": links})
    tests = "".join(
        f"\n   - {name.capitalize()}: {TESTS[name]}. This test alone kept {count:,} in play."
        for name, count in objections(fit).items()
    )
    st.markdown(f"1. **First sort.** A story is set aside (RN) if every test agrees.{tests}{STEPS}")
