"""A busy store takes in new articles without a new feature space, and a restart still agrees."""

from contextlib import closing
from datetime import timedelta
from random import Random

import numpy as np
import pytest

from news import deliver, entry, samples
from newsieve.sieve import Sieve
from newsieve.store.labels import Kind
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
    spaces = [sieve.rank(interest).snapshot.vectors.space]
    for count in (1, 60, 100):
        arrive(sieve, count, random)
        sieve.rank(interest)
        sieve.embed()
        running = sieve.rank(interest)
        spaces.append(running.snapshot.vectors.space)
        with closing(Sieve(clock=sieve.clock)) as restarted:
            afresh = restarted.rank(interest)
            np.testing.assert_allclose(running.scores, afresh.scores, atol=1e-3)
            assert (running.picked == afresh.picked).all()
    assert [each is spaces[0] for each in spaces] == [True, True, True, False]
