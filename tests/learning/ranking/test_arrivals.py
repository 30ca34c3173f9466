"""A busy store takes in new articles without a new feature space, and a restart still agrees."""

from contextlib import closing
from datetime import timedelta
from functools import partial
from random import Random
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from news import deliver, entry, samples
from newsieve.learning.pu.samples import Samples
from newsieve.learning.ranking import batches
from newsieve.learning.ranking.batches import Batched
from newsieve.store.labels import Kind
from sieves import Sieve
from tiny_model import write_model


def arrive(sieve, count, random):
    """Deliver articles of shuffled sample words, a minute apart."""
    entries = []
    for _ in range(count):
        words = random.choice(samples())[2].text.split() + random.choice(samples())[2].text.split()
        sieve.clock.advance(minutes=1)
        title, text = (" ".join(random.sample(words, size)) for size in (8, 15))
        entries.append(entry(title, sieve.clock() - timedelta(seconds=1), text))
    deliver(sieve, entries)


@pytest.mark.parametrize("embedding", [False, True])
def test_the_space_lasts_until_enough_is_new_and_a_restart_finds_the_same(
    sieve, tmp_path, embedding
):
    sieve.prefer(use_embeddings=embedding, embedding_model=write_model(tmp_path / "model"))
    random, interest = Random(0), sieve.interest()
    arrive(sieve, 1160, random)
    sieve.label(interest.id, sieve.store.search.find("wind")[:5], Kind.TICK)
    sieve.embed()
    spaces = [sieve.rank(interest).snapshot.placement.space]
    for count in (1, 60, 100):
        arrive(sieve, count, random)
        unembedded = sieve.rank(interest).snapshot.placement.space
        assert unembedded is spaces[-1]
        sieve.embed()
        running = sieve.rank(interest)
        spaces.append(running.snapshot.placement.space)
        with closing(Sieve(clock=sieve.clock)) as restarted:
            afresh = restarted.rank(interest)
            np.testing.assert_allclose(running.scores, afresh.scores, atol=1e-3)
            assert (running.picked == afresh.picked).all()
    assert [each is spaces[0] for each in spaces] == [True, True, True, False]


@given(st.lists(st.tuples(st.integers(0, 9), st.integers(0, 9)), max_size=6), st.integers(0, 99))
def test_batches_keep_their_rows_in_order_as_articles_come_and_go(changes, seed):
    random = np.random.default_rng(seed)
    articles = Samples.of(random.normal(size=(100, 3)))
    held, arrived, batched, computed = np.arange(0), 0, Batched([articles[:0]]), []
    with patch.object(batches, "BATCH", 6):
        for coming, going in [(40, 0), *changes]:
            new, arrived = np.arange(arrived, arrived + coming), arrived + coming
            held = random.permutation(np.r_[random.permutation(held)[going:], new])
            batched = batched.updated(held, partial(compute, articles, held, computed))
            some = random.permutation(len(held))[:9]
            assert (batched[some].rows.dense == articles.rows.dense[held[some]]).all()
            firsts = batched.map(lambda samples: samples.rows.dense[:, 0])
            assert (firsts == articles.rows.dense[held, 0]).all()
            assert sum(map(len, batched.batches)) <= 2 * len(held)
    assert sorted(computed) == list(range(arrived))


def compute(articles, held, computed, rows):
    computed.extend(held[rows])
    return articles[held[rows]]
