import numpy as np
import pytest
from scipy import sparse
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.metrics import f1_score

from newsieve.evaluation.two_step import pebl, roc_svm, s_em

METHODS = [s_em, roc_svm, pebl]


def topical_counts(rng, topics):
    """Each of four topics has 30 words of its own, and borrows a few from the others."""
    chances = np.kron(np.eye(4), np.ones(30)) + 0.01
    return np.array([rng.multinomial(12, chances[t] / chances[t].sum()) for t in topics])


def fit(method, X, y):
    return method(sparse.csr_array(X, dtype=float), np.array(y, bool))


@pytest.mark.parametrize("method", METHODS)
def test_it_finds_the_positives_hidden_among_the_unlabeled(method):
    topics = np.r_[np.zeros(100, int), np.tile([0, 1, 2, 3, 1, 2, 3], 40)]
    X = sparse.csr_array(topical_counts(np.random.default_rng(0), topics))
    X = X if method is s_em else TfidfTransformer().fit_transform(X)
    ticked = np.arange(len(topics)) < 100
    reliable, score = fit(method, X, ticked)
    assert f1_score(topics[~ticked] == 0, score(X[~ticked]) > 0) > 0.9
    assert reliable.sum() > 150
    assert np.mean(topics[reliable] == 0) < 0.1


def test_one_word_typical_of_the_positives_keeps_a_row_out_of_pebls_negatives():
    X = [[1, 1, 0], [1, 0, 0], [1, 0, 9], [0, 1, 1], [0, 1, 0], [0, 1, 1]]
    reliable, _ = fit(pebl, X, [1, 1, 0, 0, 0, 0])
    assert reliable.tolist() == [False, False, False, True, True, True]


def test_pebl_converges_on_negatives_that_its_first_step_left():
    X = [[9, 0, 0]] * 4 + [[0, 9, 0]] * 4 + [[1, 6, 3], [1, 0, 9]]
    reliable, score = fit(pebl, X, [1] * 4 + [0] * 6)
    assert not reliable[-2:].any()
    assert (score(X[-2:]) > 0).tolist() == [0, 0]


def test_rocchio_calls_negative_what_is_nearer_to_the_unlabeled_prototype():
    X = [[9, 0], [8, 1], [0, 9], [1, 8], [2, 8]]
    reliable, _ = fit(roc_svm, X, [1, 0, 0, 0, 0])
    assert reliable.tolist() == [False, False, True, True, True]


@pytest.mark.parametrize("method", METHODS)
def test_one_positive_that_shares_a_word_with_every_row_still_ranks(method):
    _, score = fit(method, [[5, 0], [1, 5], [0, 6], [1, 7]], [1, 0, 0, 0])
    near, far = score(np.array([[4, 0], [0, 4]]))
    assert near > far
