"""The counts of picks, under the same names on every page of the inspector."""

from newsieve.inspection.trends.history import window_picks
from newsieve.learning.ranking.snapshots import OFFERED
from newsieve.selection.ranking import Ranking
from newsieve_dashboard import wording


def name(ranking: Ranking) -> str:
    """Return what to call all of a ranking's picks."""
    return "Picks of that window" if ranking.steps_back else f"Picks of {OFFERED.days} days"


def explanation(ranking: Ranking) -> str:
    """Return how the current window's picks relate to the figures of Tuning and Read."""
    current, every = len(window_picks(ranking)), len(ranking.best_first(ranking.picked))
    return (
        f"The current window has **{wording.count(current, 'pick')}**, read or not, of "
        f"**{every:,}** in the last {OFFERED.days} days. Read counts only the unread ones."
    )
