"""Clusters and votes in words."""

from collections.abc import Sequence

from newsieve.inspection.clusters import ClusterSummary, Vote
from newsieve.learning.pu.trace import Origin, Set

ORIGINS = {Origin.OLD_POSITIVE: "P′", Origin.OLD_NEGATIVE: "N′"}
LABELS = {
    Set.LP: "likely positive (LP)",
    Set.LN: "likely negative (LN)",
    Set.RN: "reliable negative (RN)",
}


def side(positive: bool | None) -> str:
    return "yes" if positive else "no"


def path(cluster: ClusterSummary) -> str:
    if cluster.label is Set.RN:
        return "RN"
    return f"{'You' if cluster.override else ORIGINS[cluster.origin]} → {cluster.label}"


def marks(cluster: ClusterSummary) -> list[str]:
    return ["Flipped"] * cluster.flipped + ["Overridden"] * bool(cluster.override)


def outcome(cluster: ClusterSummary) -> str:
    """Return how the cluster came by its label, what that weighs, and whether it is a change."""
    vote = f"{cluster.yes:,} yes, {cluster.no:,} no"
    if cluster.label is Set.RN:
        result = (
            "These stories are plainly unlike your ticks, so they are reliable negatives (RN). "
            f"Their vote ({vote}) does not count."
        )
    elif cluster.override:
        own = "Its own vote was" if cluster.override.vote else "Its stories now vote"
        result = f"{own} {vote}. You made it {LABELS[cluster.label]}."
    else:
        tie = " It takes a majority to be positive." * (cluster.yes == cluster.no)
        result = f"The vote, {vote}, makes it {LABELS[cluster.label]}.{tie}"
    return " ".join(filter(None, [result, _weight(cluster), _flip(cluster) * cluster.flipped]))


def note(vote: Vote | None, cluster: ClusterSummary, by_number: Sequence[ClusterSummary]) -> str:
    """Return the line on an article's card, in the panel of ``cluster``."""
    if vote is None:
        return "No longer among the stories sorted."
    if vote.cluster is None:
        return "You have labelled it, so it no longer votes."
    home = by_number[vote.cluster]
    parts = [
        f"Now in “{home.name}” ({home.label})" if home is not cluster else "",
        f"You counted it as {side(home.override.positive)}" if home.override else _ballot(vote),
        {True: "you opened it", False: "you passed it by", None: ""}[vote.old_label],
        "left out of training" * vote.left_out,
    ]
    return " · ".join(filter(None, parts))


def _ballot(vote: Vote) -> str:
    positive, negative = vote.positive_similarity, vote.negative_similarity
    ranked_low = positive > negative and not vote.yes
    return (
        f"Voted {side(vote.yes)}{', outvoted' * vote.outvoted} · similarity {positive:.3f} "
        f"positive, {negative:.3f} negative{', but too far down the ranking' * ranked_low}"
    )


def _weight(cluster: ClusterSummary) -> str:
    if cluster.label is not Set.LP:
        return ""
    if cluster.weight < 0.01:
        return "In training it weighs less than 0.01 of a tick."
    return f"In training it weighs as much as {cluster.weight:,.2f} ticks."


def _flip(cluster: ClusterSummary) -> str:
    done = "passed by" if cluster.label is Set.LP else "opened"
    return f"It has flipped: you {done} {cluster.changed:,} of its stories."
