"""Skip decay: ticks give way when the reader skips picks like them and ticks other things.

Fading by time takes months to notice a dropped topic, and until then its many ticks keep a new
topic from ever being shown. Fading faster would starve a topic that merely has no news. So each
session is compared with what was on offer: where nothing was picked, nothing was passed over.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from newsieve.learning.features.extraction import Features
from newsieve.learning.features.space import Vectorizer
from newsieve.learning.pu.rows import Floats, Indices
from newsieve.learning.ranking.feedback import Feedback
from newsieve.learning.ranking.snapshot import Snapshot
from newsieve.store.verdicts import Verdicts

# What one tick elsewhere leaves of a tick that was most like the picks, and the least that is
# ever left. Tuned on replays of BBC and New York Times news, with topics dropped, added and quiet.
LEFT_BY_ONE_TICK = 0.1
LEAST_LEFT = 0.01
# Adding a topic looks like a change of topic at first. So a session leaves the earlier ticks this
# much weight between them, and their topics stay in view long enough to be ticked again.
LEAST_TOGETHER = 2.0
# These bound the work of a click. Likeness is a mean, so a sample estimates it.
MOST_SESSIONS = 60
PICKS_COMPARED = 30
BACKGROUND = 300


@dataclass(frozen=True, eq=False)
class Session:
    """The ticks of about one window's length, those made before, and the picks on offer then.

    All three are rows of one matrix.
    """

    ticks: Indices
    earlier: Indices
    picks: Indices


def weights_left(similarity: Floats, sessions: Sequence[Session]) -> Floats:
    """Return what is left of each tick's weight after the sessions, which come oldest first.

    ``similarity`` has a row for each tick, and is zero for unrelated articles. A tick loses as far
    as it was more like a session's picks than like its ticks, and regains the other way round.
    """
    left = np.ones(len(similarity))
    for session in sessions:
        offered, taken = (
            np.maximum(similarity[np.ix_(session.earlier, rows)].mean(axis=1), 0)
            for rows in (session.picks, session.ticks)
        )
        if offered.max() > 0:
            passes = len(session.ticks) * (offered - taken) / offered.max()
            left[session.earlier] = _passed_over(left[session.earlier], passes)
    return left


def _passed_over(before: Floats, passes: Floats) -> Floats:
    logs = np.log(before) + passes * np.log(LEFT_BY_ONE_TICK)
    after = np.exp(np.clip(logs, np.log(LEAST_LEFT), 0))
    lost = np.maximum(before - after, 0)
    spared = np.clip((LEAST_TOGETHER - after.sum()) / (lost.sum() or 1), 0, 1)
    return np.asarray(after + spared * lost)


def skip_decay(snapshot: Snapshot, feedback: Feedback, past: Verdicts) -> Floats:
    """Return what is left of the weight of each of ``feedback.ticks``, from the stored verdicts."""
    candidates, window = snapshot.candidates, snapshot.window
    if window is None:
        return np.ones(len(feedback.ticks))
    clicked = {label.article: label.time for label in feedback.labels}
    times, length = [clicked[tick] for tick in feedback.ticks], feedback.interest.settings.window
    newest = max(times)
    ago = np.round([(newest - time) / length for time in times])
    ids = list(feedback.ticks)
    sessions: list[Session] = []
    for number in np.unique(ago)[:-1][:MOST_SESSIONS]:
        ticks = np.flatnonzero(ago == number)
        # Later verdicts were rewritten after these clicks, so they are no evidence of the offer.
        until = min(window.after, *(times[tick] - length for tick in ticks))
        picks = past.picks_until(feedback.interest.id, until, PICKS_COMPARED)
        if not picks:
            break
        rows = len(ids) + np.arange(len(picks))
        sessions.insert(0, Session(ticks, np.flatnonzero(ago > number), rows))
        ids += picks
    if not sessions or not len(candidates):
        return np.ones(len(times))
    background = candidates.ids[:: -(-len(candidates) // BACKGROUND)].tolist()
    features = snapshot.features_of(ids + background)
    return weights_left(_similarity(features, len(times), len(ids)), sessions)


def _similarity(features: Features, ticks: int, background_from: int) -> Floats:
    """The ticks' cosines to all rows, measured from the mean of the background."""
    rows = Vectorizer.fit(features).transform(features).unit()
    is_background = np.arange(len(rows)) >= background_from
    usual = rows.times(rows.transposed_times(is_background / is_background.sum()))
    cosines = rows[:ticks].dots(rows)
    return np.asarray(cosines - usual[:ticks, None] - usual + usual[is_background].mean())
