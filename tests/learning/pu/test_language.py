import numpy as np
from scipy import sparse

from newsieve import LELC
from newsieve.learning.pu.reduction import unit
from newsieve.learning.pu.rows import Rows
from newsieve.learning.pu.samples import Samples


def test_ticks_in_a_language_that_the_model_cannot_read_do_not_pick_all_of_it():
    rng, count = np.random.default_rng(0), 800
    foreign, topic = np.arange(count) < 200, np.arange(count) % 20
    words = rng.poisson(np.where(topic[:, None] == np.arange(200) // 10, 0.8, 0.02))
    # Each language has its own words, and all foreign texts share their grammar words.
    grammar = rng.poisson(0.6, (count, 8)) * foreign[:, None]
    words = unit(np.hstack([words * foreign[:, None], words * ~foreign[:, None], grammar]) * 1.0)
    meaning = unit(rng.normal(size=(count, 16))) * np.where(foreign, 0.1, 1)[:, None]
    topics = unit(words @ np.linalg.svd(words, full_matrices=False)[2][:8].T)
    rows = Rows(sparse.csr_array(words), np.hstack([meaning, topics]))
    samples = Samples(rows, 8, np.zeros((count, 0), np.uint32), foreign)
    ticks = foreign & (topic == 0) & (np.arange(count) < 100)

    scores = LELC().fit(samples, ticks).decision_function(samples)
    off_topic = scores[foreign & (topic > 0)]
    assert (off_topic > 0).mean() < 0.15
    assert abs(np.median(off_topic) - np.median(scores[~foreign])) < 1
    assert (scores[foreign & (topic == 0) & ~ticks] > 0).mean() >= 0.6
