"""How ticks lose their weight."""

from collections.abc import Iterable
from datetime import timedelta

from newsieve.store.labels import Kind, Label

LIGHTEST_WEIGHT = 0.1


def tick_weights(labels: Iterable[Label], half_life: timedelta) -> dict[int, float]:
    """Return the positive set P: each ticked article that still counts, with its weight.

    Age is counted back from the newest tick, so that a holiday does not empty the set.
    """
    ticks = [label for label in labels if label.kind is Kind.TICK]
    if not ticks:
        return {}
    newest = max(tick.time for tick in ticks)
    weights = {tick.article: 0.5 ** ((newest - tick.time) / half_life) for tick in ticks}
    return {article: weight for article, weight in weights.items() if weight >= LIGHTEST_WEIGHT}
