"""The list of all clusters. The browser filters and sorts it, so hundreds cost no rerun."""

from collections.abc import Sequence
from uuid import uuid4

from newsieve.inspection.clusters import ClusterSummary
from newsieve.learning.pu.trace import Set
from newsieve_dashboard.ui import state
from newsieve_dashboard.ui.components.assets import component
from newsieve_dashboard.ui.pages.clusters import words
from newsieve_dashboard.ui.palette import SETS

_KEY = "cluster_list"


def show(clusters: Sequence[ClusterSummary], opened: ClusterSummary, reveal: str) -> None:
    data = {
        "rows": [_row(cluster) for cluster in clusters],
        "opened": opened.articles[0],
        "reveal": reveal,
        "colours": {"yes": SETS[Set.LP].colour, "no": SETS[Set.LN].colour},
    }
    component("cluster_list")(key=_KEY, data=data, on_click_change=_on_click)


def was_on_screen() -> bool:
    """Return whether the tab's last run drew the list, which it did not on another page."""
    return state.widget(_KEY) is not None


def _on_click() -> None:
    if click := state.widget(_KEY).get("click"):
        state.change(open_cluster=state.OpenCluster((click["article"],), None, uuid4().hex))


def _row(cluster: ClusterSummary) -> dict[str, object]:
    style = SETS[cluster.label]
    return {
        "article": cluster.articles[0],
        "name": str(cluster.name),
        "headline": cluster.name.headline,
        "words": cluster.name.words,
        "label": cluster.label,
        "glyph": style.glyph,
        "colour": style.colour,
        "path": words.path(cluster),
        "size": len(cluster.articles),
        "yes": cluster.yes,
        "no": cluster.no,
        "flipped": cluster.flipped,
        "overridden": bool(cluster.override),
        "marks": words.marks(cluster),
    }
