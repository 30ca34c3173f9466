from dataclasses import replace
from datetime import timedelta

import numpy as np
import pytest

from news import deliver, entry
from newsieve.store.labels import Kind
from newsieve.store.overrides import Override

COUNT = 2000


@pytest.fixture
def busy(sieve, clock):
    """A day of invented headlines, of which every tenth is on one subject."""
    rng = np.random.default_rng(0)
    lexicon = np.array(["".join(w) for w in rng.choice([*"bdfgklmnprstaeiou"], (5000, 7))])
    words = (
        [*rng.choice(lexicon[n % 10 * 30 :][:30], 4), *rng.choice(lexicon, 6)] for n in range(COUNT)
    )
    entries = [
        entry(" ".join(each), clock() - timedelta(seconds=30 * n)) for n, each in enumerate(words)
    ]
    deliver(sieve, entries)
    ids = {article.title: article.id for article in sieve.store.articles.all()}
    return [ids[each.title] for each in entries[::10]]


def test_a_common_subject_fills_under_three_percent_of_a_day_unless_the_reader_asks(sieve, busy):
    interest, counts = sieve.interest(), []
    for article in busy[:8]:
        sieve.label(interest.id, [article], Kind.TICK)
        counts.append(sieve.rank(interest).picked.sum())
    assert 0.02 * COUNT < counts[-1] <= max(counts) < 0.03 * COUNT
    assert (np.abs(np.diff(np.log2(counts))) < 1).all()
    more = sieve.rank(interest, preview=replace(interest.settings, breadth=2))
    assert more.picked.sum() > 2 * counts[-1]


def test_stories_that_are_counted_as_yes_take_no_other_picks_place(sieve, busy):
    interest, raised = sieve.interest(), busy[5:65]
    sieve.label(interest.id, busy[:5], Kind.TICK)
    before = sieve.rank(interest).picked.sum()
    sieve.override(interest.id, raised, Override("raised", True))
    ranking = sieve.rank(interest)
    others = ranking.picked & ~np.isin(ranking.candidates.ids, raised)
    assert others.sum() > 0.9 * before > 40
