from contextlib import closing
from dataclasses import replace

import pytest

from news import deliver, entry, group
from newsieve.store.labels import Kind
from sieves import Sieve

HEADLINE = "Corvenna harbour ferry resumes crossings after winter storm repairs"
RETOLD = "Harbour ferry at Corvenna resumes its crossings, storm repairs done"


def stories(sieve):
    found = {}
    for article in sorted(sieve.store.articles.all(), key=lambda article: article.id):
        found.setdefault(article.story, []).append(article.id)
    return list(found.values())


@pytest.fixture
def folded(sieve, clock):
    """One story of three reports, of which the last two are copies of each other."""
    for feed, title in (("A", HEADLINE), ("B", RETOLD), ("C", RETOLD)):
        deliver(sieve, [entry(title, clock())], feed)
    group(sieve)
    assert stories(sieve) == [[1, 2, 3]]
    return sieve


@pytest.mark.parametrize("leaving", [1, 2])
def test_a_report_leaves_with_its_copies_until_that_is_undone(folded, leaving):
    revisions = [folded.revision()]
    action = folded.split_story([leaving])
    revisions.append(folded.revision())
    with closing(Sieve()) as restarted:
        assert stories(restarted) == [[1], [2, 3]]
    folded.undo(action.key)
    assert stories(folded) == [[1, 2, 3]]
    assert len({*revisions, folded.revision()}) == 3


def test_even_copies_can_be_split_and_a_repeated_click_counts_once(folded):
    for _ in range(2):
        folded.split_story([3], key="click")
    assert stories(folded) == [[1], [2, 3]]
    folded.split_story([3])
    assert stories(folded) == [[1], [2], [3]]


def test_a_tick_stays_with_its_report_and_what_leaves_is_unread(folded, clock):
    interest = folded.interest()
    folded.label(interest.id, [2], Kind.TICK)
    folded.mark([2], read=True)
    deliver(folded, [entry(f"{HEADLINE} end", clock())], "D")
    group(folded)
    assert stories(folded) == [[1, 2, 3, 4]]
    folded.split_story([2, 4])
    assert [(x.article, x.story) for x in folded.feedback(interest).labels] == [(2, 2)]
    assert folded.store.labels.read_stories([1, 2, 4]) == {1}


def test_no_headline_folds_into_an_interests_sentence(sieve, clock):
    sieve.create_interest("Ferries", HEADLINE)
    deliver(sieve, [replace(entry(HEADLINE, clock()), link="https://example.org/ferry")])
    group(sieve)
    assert stories(sieve) == [[1], [2]]
