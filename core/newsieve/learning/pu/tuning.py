"""Every tuned value of the tuned mode."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tuning:
    """``newsieve evaluate tune`` searches these, and docs/figures.md has what each gains.

    Weights are in fresh ticks, and scores in standard deviations of the unlabeled rows' scores.
    """

    # Features: how many topic directions there are, and how a row is blended with its neighbours.
    topics: int = 128
    neighbours: int = 15
    neighbour_share: float = 0.6

    # The SVM. Each side costs ``least_cost``, and more for each tick's weight of positives.
    least_cost: float = 4.0
    cost_per_tick: float = 0.4
    topic_weight: float = 0.28
    feed_weight: float = 0.35
    # Once the ticks hold more terms than this in all, words count for more, and telling ones most.
    ample_terms: int = 5000

    # What one story weighs: opened, passed by, and rejected.
    opened: float = 0.6
    skipped: float = 0.07
    rejected: float = 0.1
    # What closeness to a yes adds, or to a no takes, beside what closeness to the ticks earns.
    yes: float = 0.6
    no: float = 0.4

    # What LP's words add to a score, beside the SVM's 1.
    likely_words: float = 0.2
    # What the ticks add to it as α doubles, and RN takes from it as β grows by 2.
    push: float = 0.22
    # At 1 the scores of a language that the model cannot read spread as widely as the others.
    language_balance: float = 0.3

    # A pick scores this share of the mean of U's best. By chance, at most ``stray_share`` do.
    cut_height: float = 0.47
    stray_share: float = 0.035
    # No more are picked than have this share of the first ticks' likeness to each other.
    tick_share: float = 0.75

    # What a source's log odds add to a score.
    source_weight: float = 0.75
    # The log odds that a story is ticked rise by this with each deviation of its score.
    odds_per_deviation: float = 0.7
    # A source that is this share of the news needs more of them to count.
    large_source: float = 0.25

    # Questions are clusters of about ``question_size`` among the ``question_pool`` best stories.
    question_pool: int = 120
    question_size: int = 7

    # A positive halves for this many stories just like it that were due to be opened, and were not.
    missed_per_halving: float = 0.25


TUNED = Tuning()
