"""The clusters in a column for each label. ``events.inspector`` takes in the answers."""

from collections.abc import Sequence

from newsieve.inspection.clusters import ClusterSummary
from newsieve.learning.pu.trace import Set
from newsieve_dashboard.ui.components import assets
from newsieve_dashboard.ui.palette import SETS

COLUMNS = {
    Set.LP: "Most voted yes, so the filter seeks more.",
    Set.LN: "Near your ticks, but no majority voted yes.",
    Set.RN: "Unlike your ticks by every test.",
}


def show(interest: int, clusters: Sequence[ClusterSummary], *, alone: bool = False) -> None:
    """Draw all the clusters, or one ``alone`` with a way back to the others."""
    ordered = sorted(clusters, key=lambda x: (not x.override, -x.share, -len(x.articles)))
    columns = [
        vars(SETS[label]) | {"about": about, "rows": [_row(x) for x in ordered if x.label is label]}
        for label, about in COLUMNS.items()
    ]
    assets.draw("cluster_list", {"interest": interest, "columns": columns, "alone": alone})


def _row(cluster: ClusterSummary) -> dict[str, object]:
    answer = cluster.override
    said = answer and f"You said {'yes' if answer.positive else 'no'}, which overrules the vote"
    answered = cluster.yes + cluster.no - len(cluster.articles)
    flipped = "The opposite of what you did with them" * cluster.flipped
    return {
        "articles": cluster.articles,
        "name": str(cluster.name),
        "headline": cluster.name.subject and cluster.name.headline,
        "words": cluster.name.words,
        "yes": cluster.yes,
        "no": cluster.no,
        "mark": said or (f"{answered} of them moved out by your answer" if answered else flipped),
        "answer": answer and answer.key,
    }
