"""The list of all clusters. The browser filters and sorts it, so hundreds cost no rerun."""

from collections.abc import Sequence

from newsieve.inspection.clusters import ClusterSummary
from newsieve.learning.pu.trace import Set
from newsieve_dashboard.ui.components import assets
from newsieve_dashboard.ui.pages.clusters import words
from newsieve_dashboard.ui.palette import SETS


def show(clusters: Sequence[ClusterSummary], opened: ClusterSummary, reveal: str) -> None:
    data = {
        "rows": [_row(cluster) for cluster in clusters],
        "opened": opened.articles[0],
        "reveal": reveal,
        "colours": {"yes": SETS[Set.LP].colour, "no": SETS[Set.LN].colour},
    }
    assets.draw("cluster_list", data)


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
