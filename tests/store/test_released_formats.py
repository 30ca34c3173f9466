"""A small store of each released format must open whole. The fixtures are never made again.

Their articles are from the fictional sample feeds.
"""

import gzip
from contextlib import closing
from pathlib import Path

import pytest

from news import samples
from newsieve.net.model import Source
from newsieve.polling.outcome import Fetched
from newsieve.reading.lists import picks
from newsieve.settings import Preferences, Settings
from newsieve.sieve import Sieve
from newsieve.store.interests import Rule
from newsieve.store.labels import Kind

FIXTURES = Path(__file__).parent / "fixtures"
NEWS = "https://example.org/news.xml"


@pytest.fixture
def first(tmp_path, clock):
    path = tmp_path / "old.db"
    path.write_bytes(gzip.decompress((FIXTURES / "format-1.db.gz").read_bytes()))
    with closing(Sieve(path, clock)) as sieve:
        yield sieve


def test_format_1_keeps_its_feeds_and_articles(first):
    feeds = [(f.title, f.folder, f.status, f.etag) for f in first.feeds.subscribed()]
    assert feeds == [("Gone", None, "gone", None), ("Example News", "Local/Daily", "ok", '"7"')]
    assert len(list(first.articles.all())) == 26
    assert first.search.find("night trains Skelvik") == [15, 18, 19]
    assert len(first.search.find("气候")) == 1
    assert first.preferences() == Preferences(retention_days=120, use_embeddings=False)


def test_format_1_still_recognises_what_it_has_seen(first):
    entries = tuple(entry for _, _, entry in samples()[:25])
    assert (
        first.collector.record(Fetched(Source(NEWS), NEWS, None, entries), NEWS).new_articles == 1
    )


def test_format_1_keeps_all_that_the_reader_said(first):
    rail = first.interests.named("Rail")
    assert rail.settings == Settings(k=6, half_life_days=10)
    assert first.interests.rules(rail.id) == (Rule("mute", "football"), Rule("always", feed=2))
    assert {label.article: label.kind for label in first.labels.of(rail.id)} == {
        **dict.fromkeys([9, 19, 26], Kind.TICK),
        2: Kind.REJECTION,
        3: Kind.RETIRED,
    }
    assert first.labels.overrides(rail.id) == {4: True}
    assert first.labels.read_stories(range(30)) == {first.articles.get([5])[5].story}
    assert first.spot_checks.of(rail.id) == {6: False}
    assert len(first.verdicts.of(rail.id, range(30))) == 24
    assert len(first.verdicts.sizes(rail.id)) == 1
    assert not set(picks(first, first.rank(rail))) & {2, 3, 5, 9, 19, 26}
