"""Clusters and votes in words."""

from collections.abc import Sequence

from newsieve.inspection.clusters import ClusterSummary, Vote
from newsieve.pu.trace import Origin, Set
from newsieve_dashboard import wording

ORIGINS = {Origin.OLD_POSITIVE: "P′", Origin.OLD_NEGATIVE: "N′"}
LABELS = {Set.LP: "likely positive (LP)", Set.LN: "likely negative (LN)"}


def name(cluster: ClusterSummary) -> str:
    return ", ".join(cluster.words) or "(No words)"


def path(cluster: ClusterSummary) -> str:
    return "RN" if cluster.label is Set.RN else f"{ORIGINS[cluster.origin]} → {cluster.label}"


def marks(cluster: ClusterSummary) -> list[str]:
    flip = "Flipped (provisional)" if cluster.provisional else "Flipped"
    return [flip] * cluster.flipped + ["Overridden"] * cluster.overridden


def outcome(cluster: ClusterSummary) -> str:
    """Return how the cluster came by its label, and whether that is a change."""
    vote = f"{cluster.yes:,} yes, {cluster.no:,} no"
    if cluster.label is Set.RN:
        result = f"Every voice calls these reliable negatives (RN), so the vote ({vote}) is moot."
    elif cluster.overridden:
        result = f"You made it {LABELS[cluster.label]}. The vote was {vote}."
    else:
        tie = " It takes a majority to be positive." * (cluster.yes == cluster.no)
        result = f"The vote, {vote}, makes it {LABELS[cluster.label]}.{tie}"
    return f"{result} {_flip(cluster)}" if cluster.flipped else result


def note(vote: Vote | None, cluster: ClusterSummary, by_number: Sequence[ClusterSummary]) -> str:
    """Return the line on an article's card, in the panel of ``cluster``."""
    if vote is None:
        return "No longer among the stories sorted."
    if vote.cluster is None:
        return "You have labelled it, so it no longer votes."
    home = by_number[vote.cluster]
    old = "positive" if vote.old_label else "negative"
    parts = [
        f"Now in “{name(home)}” ({home.label})" if home is not cluster else "",
        f"Voted {'yes' if vote.yes else 'no'}{', outvoted' * vote.outvoted}",
        f"similarity {vote.positive_similarity:.3f} positive, "
        f"{vote.negative_similarity:.3f} negative",
        f"was {old}{' (provisional)' * vote.provisional}" if vote.old_label is not None else "",
        "left out of training" * vote.left_out,
    ]
    return " · ".join(filter(None, parts))


def _flip(cluster: ClusterSummary) -> str:
    side = "negative" if cluster.label is Set.LP else "positive"
    were = wording.count(cluster.changed, "of its stories was", "of its stories were")
    doubt = ", by a provisional label" * cluster.provisional
    return f"It has flipped: {were} {side} in the previous window{doubt}."
