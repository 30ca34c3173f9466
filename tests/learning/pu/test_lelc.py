import numpy as np
import pytest
from scipy import sparse
from sklearn.metrics import f1_score, roc_auc_score
from sklearn.utils.estimator_checks import parametrize_with_checks

from newsieve import LELC
from newsieve.learning.pu.trace import Origin, Set

TOPICS, EACH, TERMS = 12, 50, 240
both_modes = pytest.mark.parametrize("mode", ["tuned", "paper"])


def stream(seed):
    """Word counts in which each topic favours twenty terms of its own."""
    topics = np.repeat(np.arange(TOPICS), EACH)
    favoured = topics[:, None] == np.arange(TERMS) // (TERMS // TOPICS)
    return np.random.default_rng(seed).poisson(np.where(favoured, 0.5, 0.04)) * 1.0, topics


X, TOPIC = stream(0)
NEXT, _ = stream(1)


def ticks(*topics, count=8):
    return (np.isin(TOPIC, topics) & (np.arange(len(X)) % EACH < count)).astype(int)


@both_modes
@pytest.mark.parametrize("topics", [(0,), (0, 5, 9)])
def test_it_finds_the_ticked_topics_in_the_next_window(mode, topics):
    model = LELC(mode).fit(sparse.csr_array(X), ticks(*topics, count=15))
    assert roc_auc_score(np.isin(TOPIC, topics), model.decision_function(NEXT)) > 0.97
    assert f1_score(np.isin(TOPIC, topics), model.predict(NEXT)) > 0.7


def test_one_tick_is_enough():
    model = LELC().fit(X, ticks(0, count=1))
    assert (TOPIC[model.predict(NEXT) == 1] == 0).mean() > 0.6


def test_hundreds_of_ticks_on_half_of_the_topics():
    wanted = range(TOPICS // 2)
    model = LELC().fit(X, ticks(*wanted, count=35))
    assert f1_score(np.isin(TOPIC, wanted), model.predict(NEXT)) > 0.85


@both_modes
def test_the_trace_is_consistent(mode):
    y, old = ticks(0), np.isin(TOPIC, (0, 1))
    model = LELC(mode, k=20).fit(X, y, previous_labels=old)
    trace = model.trace_
    assert np.array_equal(trace.sets == Set.P, y == 1)
    assert np.array_equal(trace.sets == Set.RN, trace.extractions.unanimous)
    assert old[trace.origins == Origin.OLD_POSITIVE].all()
    assert not old[trace.origins == Origin.OLD_NEGATIVE].any()
    assert (trace.svm_weights[np.isin(trace.sets, [Set.P, Set.LP])] > 0).all()
    assert (trace.svm_weights[np.isin(trace.sets, [Set.RN, Set.LN])] <= 0).all()
    assert (trace.positive_similarity > trace.negative_similarity)[trace.votes].all()
    assert len(trace.clusters) == 20
    for number, cluster in enumerate(trace.clusters):
        assert np.array_equal(cluster.members, np.flatnonzero(trace.cluster_of == number))
        assert cluster.yes == trace.votes[cluster.members].sum()
        assert set(trace.sets[cluster.members]) == {cluster.label}
    assert (model.nearest_cluster(X) == trace.cluster_of)[y == 0].mean() > 0.7


def test_a_dropped_topic_is_taught_as_negative_and_a_kept_one_as_positive():
    model = LELC().fit(X, ticks(0), previous_labels=np.isin(TOPIC, (0, 1)))
    assert (model.trace_.svm_weights[TOPIC == 1] < 0).mean() > 0.9
    assert (model.trace_.sets[TOPIC == 0] == Set.LP).sum() > 20
    assert model.predict(NEXT)[TOPIC == 1].mean() < 0.05


def test_an_old_label_weighs_as_much_as_it_is_trusted():
    sure, unsure = (LELC().fit(X, ticks(0), (TOPIC == 0) * trust).trace_ for trust in (1, 0.1))
    assert np.array_equal(sure.sets, unsure.sets)
    likely = sure.sets == Set.LP
    assert 0 < unsure.svm_weights[likely].sum() < sure.svm_weights[likely].sum() / 4


@pytest.mark.parametrize(
    "slider", [{"k": 4}, {"beta": 15}, {"alpha": 4}, {"density_exponent": 0.1}]
)
def test_each_slider_changes_the_sets_and_the_scores(slider):
    usual, moved = (LELC(**given).fit(X, ticks(0, 1, 2, count=2)) for given in ({}, slider))
    assert not np.array_equal(usual.trace_.sets, moved.trace_.sets)
    assert not np.allclose(usual.decision_function(NEXT), moved.decision_function(NEXT))


def test_one_tick_beside_twenty_lifts_its_subject_over_the_rest():
    scores = LELC().fit(X, ticks(0, count=20) | ticks(1, count=1)).decision_function(NEXT)
    assert roc_auc_score(TOPIC[TOPIC > 0] == 1, scores[TOPIC > 0]) > 0.6


def test_beta_pushes_the_picks_from_a_crowded_topic():
    crowded = np.vstack([X, *(stream(seed)[0][TOPIC == 1] for seed in range(2, 12))])
    y, mixed = np.pad(ticks(0), (0, 500)), NEXT[TOPIC == 0] + NEXT[TOPIC == 1]

    def lead(beta):
        scores = LELC(beta=beta).fit(crowded, y).decision_function
        return (scores(mixed) - scores(NEXT[TOPIC == 0] + NEXT[TOPIC == 2])).mean()

    assert lead(0) > lead(4) > lead(16)


def test_only_the_ratio_of_alpha_and_beta_counts_in_the_paper_mode():
    one, other = (LELC("paper", alpha=a, beta=a / 4).fit(X, ticks(0)) for a in (16, 4))
    assert np.array_equal(one.trace_.sets, other.trace_.sets)


@both_modes
def test_the_same_seed_gives_the_same_result(mode):
    one, other = (LELC(mode, random_state=3).fit(X, ticks(0)) for _ in range(2))
    assert np.array_equal(one.decision_function(NEXT), other.decision_function(NEXT))


def test_faded_ticks_count_for_less():
    weights = np.where(TOPIC == 1, 0.1, 1)
    picked = LELC().fit(X, ticks(0, 1), sample_weight=weights).predict(NEXT)
    assert picked[TOPIC == 0].mean() > 0.8
    assert picked[TOPIC == 1].mean() < 0.3


@both_modes
def test_rejections_are_sure_negatives(mode):
    y, rejected = ticks(0) | ticks(1, count=3), (TOPIC == 1) & (np.arange(len(X)) % EACH >= 40)
    plain, told = LELC(mode).fit(X, y), LELC(mode).fit(X, y, rejected=rejected)
    assert (told.trace_.sets[rejected] == Set.REJECTED).all()
    assert (told.trace_.svm_weights[rejected] < 0).all()
    before, after = (m.decision_function(NEXT)[TOPIC == 1].mean() for m in (plain, told))
    assert after < before


@both_modes
@pytest.mark.parametrize("k", [1, 30])
def test_overrides_hold_whatever_the_clustering(mode, k):
    overrides = np.zeros(len(X), int)
    overrides[20:30], overrides[EACH : EACH + 10] = -1, 1
    model = LELC(mode, k=k).fit(X, ticks(0), overrides=overrides)
    trace, overruled = model.trace_, overrides != 0
    assert trace.sets[overruled].tolist() == [Set.LN] * 10 + [Set.LP] * 10
    if mode == "paper":
        assert np.array_equal(np.sign(trace.svm_weights[overruled]), overrides[overruled])
    else:
        change = model.decision_function(X) - LELC(k=k).fit(X, ticks(0)).decision_function(X)
        assert np.array_equal(np.sign(change[overruled]), overrides[overruled])
    assert model.predict(NEXT)[TOPIC == 1].mean() > 0.3


@both_modes
def test_held_out_scores_are_those_of_unseen_articles(mode):
    y = ticks(0, count=10)
    model = LELC(mode).fit(X, y)
    held_out = model.held_out_scores()
    assert held_out.mean() < model.decision_function(X[y == 1]).mean() - 0.03
    unseen = model.decision_function(NEXT)[TOPIC == 0]
    assert abs(held_out.mean() - unseen.mean()) < unseen.std()


@pytest.mark.parametrize("slider", [{"alpha": 4}, {"beta": 12}])
def test_held_out_scores_come_from_the_model_that_ranks(slider):
    y = ticks(0, count=2)
    model = LELC(**slider).fit(X, y)
    without = LELC(**slider).fit(X[1:], y[1:])
    assert model.held_out_scores()[0] == pytest.approx(without.decision_function(X[:1])[0])


def test_what_was_passed_by_lowers_stories_like_it():
    y, skipped = ticks(0, 1, count=4), (TOPIC == 1) & (np.arange(len(X)) % EACH >= 20)
    plain, told = (LELC().fit(X, y, skipped=x).decision_function(NEXT) for x in (None, skipped))
    assert (told - plain)[TOPIC == 1].mean() < -0.2 < (told - plain)[TOPIC == 0].mean()


@both_modes
def test_questions_are_about_unlabelled_rows_and_are_never_asked_twice(mode):
    y, overrides = ticks(0, 1, count=3), np.zeros(len(X), int)
    skipped, asked = np.roll(y, 3), np.roll(y, 6)
    for _ in range(3):
        model = LELC(mode).fit(X, y, overrides=overrides, skipped=skipped)
        groups = model.questions(3, asked)
        rows = np.concatenate(groups)
        assert (len(groups), len(rows)) == (3, len(set(rows)))
        assert not (y | overrides | skipped | asked)[rows].any()
        assert groups[0] == model.questions(1, asked)[0]
        overrides[rows] = np.where(TOPIC[rows] < 2, 1, -1)


@pytest.mark.parametrize("seed", range(5))
def test_a_no_lowers_stories_like_its_own_and_never_adds_to_the_picks(seed):
    news, y = stream(seed)[0], ticks(0, 1, count=3)
    refused = (TOPIC == 1) & (np.arange(len(X)) % EACH >= 42)
    before, after = (LELC().fit(news, y, overrides=-1 * x) for x in (refused * 0, refused))
    rest = (y == 0) & ~refused
    assert (
        after.predict(news[rest]).sum()
        <= before.predict(news[y == 0]).sum() - before.predict(news[refused]).sum() + 1
    )
    change = after.decision_function(NEXT) - before.decision_function(NEXT)
    assert change[TOPIC == 1].mean() < min(0, change[TOPIC == 0].mean())


def test_a_yes_brings_its_subject_in_and_takes_no_pick_away():
    accepted = (TOPIC == 5) & (np.arange(len(X)) % EACH < 7)
    before, after = (LELC().fit(X, ticks(0), overrides=x).predict(NEXT) for x in (None, accepted))
    assert (after >= before).all()
    assert before[TOPIC == 5].mean() < 0.1 < 0.5 < after[TOPIC == 5].mean()


def test_a_no_takes_back_what_a_yes_brought_in():
    place = np.arange(len(X)) % EACH
    accepted, refused = (TOPIC == 5) & (place < 7), (TOPIC == 5) & (place >= 43)
    before, after = (
        LELC().fit(X, ticks(0), overrides=accepted * 1 - x).predict(NEXT)[TOPIC == 5].mean()
        for x in (0, refused * 1)
    )
    assert after < before / 2


def test_a_no_leaves_the_clusters_as_they_were_and_fades_with_its_weight():
    y, refused = ticks(0, 1, count=3), (TOPIC == 1) & (np.arange(len(X)) % EACH >= 42)
    before, fresh, faded = (
        LELC().fit(
            X,
            y,
            overrides=-1 * (refused & (weight > 0)),
            sample_weight=np.where(refused, weight or 1, 1),
        )
        for weight in (0, 1, 0.2)
    )
    assert np.array_equal(before.trace_.cluster_of, fresh.trace_.cluster_of)
    scores = [x.decision_function(NEXT)[TOPIC == 1].mean() for x in (fresh, faded, before)]
    assert scores == sorted(set(scores))


def test_the_density_is_highest_on_the_ticked_topic():
    model = LELC().fit(X, ticks(0))
    assert roc_auc_score(TOPIC == 0, model.density_.score_samples(model.project(NEXT))) > 0.95


@both_modes
def test_with_nothing_unlabeled_it_ranks_by_likeness_to_the_ticks(mode):
    model = LELC(mode).fit(X[:8], np.ones(8))
    assert roc_auc_score(TOPIC == 0, model.decision_function(NEXT)) > 0.95
    assert model.nearest_cluster(NEXT[:2]).tolist() == [-1, -1]


@both_modes
def test_with_no_reliable_negative(mode):
    overrides = np.where(TOPIC == 0, 1, -1)
    model = LELC(mode).fit(X, ticks(0), overrides=overrides)
    assert not (model.trace_.sets == Set.RN).any()
    assert f1_score(TOPIC == 0, model.predict(NEXT)) > 0.7


@both_modes
@pytest.mark.parametrize("value", [0.0, 1.0])
def test_identical_rows_get_one_finite_score(mode, value):
    same = np.full((40, 3), value)
    scores = LELC(mode).fit(same, np.arange(40) < 3).decision_function(same)
    assert np.isfinite(scores).all()
    assert np.ptp(scores) < 1e-6


@pytest.mark.parametrize(
    "bad", [{"mode": "fast"}, {"k": 0}, {"k": 2.5}, {"alpha": 0}, {"beta": -1}], ids=str
)
def test_a_bad_parameter_is_named(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        LELC(**bad).fit(X, ticks(0))


@pytest.mark.parametrize(
    "name", ["previous_labels", "sample_weight", "rejected", "overrides", "skipped"]
)
@pytest.mark.parametrize("values", [[1], np.full(len(X), -2), np.full(len(X), np.nan)])
def test_a_bad_argument_is_named(name, values):
    with pytest.raises(ValueError, match=name):
        LELC().fit(X, ticks(0), **{name: values})


def test_no_tick_is_refused():
    with pytest.raises(ValueError, match="at least one tick"):
        LELC().fit(X, ticks())


UNLIKE_OTHER_CLASSIFIERS = {
    "check_sample_weight_equivalence_on_dense_data": "Only labels have weights.",
    "check_sample_weight_equivalence_on_sparse_data": "Only labels have weights.",
}


@parametrize_with_checks(
    [LELC(), LELC("paper")], expected_failed_checks=lambda _: UNLIKE_OTHER_CLASSIFIERS
)
def test_scikit_learns_common_checks(estimator, check):
    check(estimator)
