from contextlib import closing

import numpy as np
import pytest

from news import deliver, entry, tick_topic, topic_of, topics
from newsieve.base.settings import Settings
from newsieve.inspection.clusters import kind_of, locate, summaries, votes_of
from newsieve.learning.pu.trace import Origin, Set
from newsieve.store.labels import Kind
from newsieve.store.overrides import Override
from sieves import Sieve, picks


@pytest.fixture
def ranking(week):
    interest = week.interest()
    tick_topic(week, interest, "energy")
    return week.rank(interest)


def labels_of(fit, articles):
    return set(fit.trace.sets[np.isin(fit.training.ids, articles)])


@pytest.mark.parametrize("mode", ["tuned", "paper"])
def test_tallies_and_ballots_are_the_models_own(week, ranking, mode):
    fit = week.rank(ranking.interest, preview=Settings(mode=mode)).fit
    trace, ids = fit.trace, fit.training.ids
    for summary, cluster in zip(summaries(week.store, fit), trace.clusters, strict=True):
        cast = votes_of(fit, summary.articles)
        assert sorted(cast) == sorted(ids[cluster.members])
        assert sum(vote.yes for vote in cast.values()) == summary.yes == cluster.yes
        assert (summary.no, summary.label) == (cluster.no, cluster.label)
        assert summary.name.words
        losers = {Set.LP: summary.no, Set.LN: summary.yes, Set.RN: 0}[summary.label]
        assert sum(vote.outvoted for vote in cast.values()) == losers
        assert [cast[x].yes for x in summary.articles] == [True] * summary.yes + [
            False
        ] * summary.no


def test_a_storys_kind_is_on_its_side_of_the_cut_and_on_its_subject(week, ranking):
    tick_topic(week, ranking.interest, "space", 2)
    ranking = week.rank(ranking.interest)
    known = ranking.candidates
    for picked, side, topic in (
        (True, ranking.picked, "space"),
        (False, ranking.below_cut, "rail"),
    ):
        stories = week.articles(known.ids[ranking.best_first(side)].tolist()).values()
        kinds = [kind_of(ranking, x, picked=picked) for x in stories if topic_of(x.title) == topic]
        others = [article for kind in kinds for article in kind[1:]]
        assert side[known.rows_of(others)].all()
        found = topics(week, others)
        assert max(found, key=found.count) == topic


def test_a_cluster_has_flipped_if_it_votes_against_what_the_reader_did(week, ranking):
    interest, training = ranking.interest, ranking.fit.training
    liked = training.ids[ranking.fit.trace.origins == Origin.OLD_NEGATIVE].tolist()
    week.note_views(interest.id, liked)
    deliver(week, [entry("Late news", week.clock())])
    clusters = summaries(week.store, week.rank(interest, preview=Settings(k=500)).fit)
    for cluster in clusters:
        passed = len(set(cluster.articles) & set(liked))
        is_likely = cluster.label is Set.LP
        assert cluster.flipped == (is_likely and passed > 0)
    assert any(cluster.flipped for cluster in clusters)


def raise_largest_rn_cluster(sieve, ranking):
    reliable = (c for c in summaries(sieve.store, ranking.fit) if c.label is Set.RN)
    cluster = max(reliable, key=lambda c: len(c.articles))
    decision = Override("raised", True, (cluster.yes, cluster.no))
    sieve.answer(ranking.interest.id, cluster.articles, decision)
    return cluster, decision


def test_an_override_stays_one_cluster_with_its_own_vote_through_refits_and_restarts(week, ranking):
    cluster, decision = raise_largest_rn_cluster(week, ranking)
    with closing(Sieve()) as restarted:
        fit = restarted.rank(ranking.interest, preview=Settings(k=200)).fit
        (shown,) = (each for each in summaries(restarted.store, fit) if each.override)
    assert (shown.override, shown.yes, shown.no) == (decision, cluster.yes, cluster.no)
    assert set(shown.articles) == set(cluster.articles)
    assert labels_of(fit, cluster.articles) == {Set.LP}
    assert not any(vote.outvoted for vote in votes_of(fit, cluster.articles).values())


def test_one_undo_takes_all_of_an_answer_back(week, ranking):
    interest, before = ranking.interest, picks(week, ranking)
    cluster, decision = raise_largest_rn_cluster(week, ranking)
    week.record_verdicts(interest)
    assert picks(week, week.rank(interest)).keys() != before.keys()

    week.answer(interest.id, cluster.articles, decision)
    week.undo(decision.key)
    assert picks(week, week.rank(interest)) == pytest.approx(before)


def test_withdrawing_a_decision_leaves_the_others(week, ranking):
    interest, other = ranking.interest, Override("lowered", False)
    cluster, decision = raise_largest_rn_cluster(week, ranking)
    outside = next(c for c in summaries(week.store, ranking.fit) if c is not cluster)
    week.answer(interest.id, outside.articles, other)
    week.label(interest.id, cluster.articles[:1], Kind.TICK)
    week.withdraw_answer(interest.id, decision.key)
    assert {each.override for each in week.feedback(interest).answers} == {other}


def test_an_ignored_word_names_no_cluster(week, ranking):
    word = summaries(week.store, ranking.fit)[0].name.words[0]
    week.ignore_word(ranking.interest.id, word)
    assert not any(
        word in c.name.words for c in summaries(week.store, week.rank(week.interest()).fit)
    )


def test_an_article_leads_to_its_cluster_or_its_copys_or_the_nearest(week, ranking):
    fit, interest = ranking.fit, ranking.interest
    member = week.articles(fit.training.ids[-1:]).popitem()[1]
    deliver(week, [entry(member.title, week.clock(), member.text)], "Echo")
    ranking = week.rank(interest)
    *_, copy = week.store.articles.of_stories([member.story])
    clusters = summaries(week.store, ranking.fit)

    own, through_copy = locate(ranking, member), locate(ranking, copy)
    assert member.id in clusters[own.cluster].articles
    assert (own.member, through_copy) == (member.id, own)

    week.answer(interest.id, [copy.id], Override("raised", True))
    week.answer(interest.id, [member.id], Override("lowered", False))
    assert labels_of(week.rank(interest).fit, [member.id]) == {Set.LN}

    *_, oldest = week.store.articles.all()
    nearest = locate(ranking, oldest)
    assert nearest.member is None
    assert [nearest.cluster] == ranking.fit.lelc.nearest_cluster(
        ranking.fit.samples_of([oldest.id])
    ).tolist()


def test_with_nothing_unlabelled_there_is_no_cluster(sieve):
    interest = sieve.interest()
    deliver(sieve, [entry("Tidal turbines", sieve.clock())])
    (article,) = sieve.store.articles.all()
    assert locate(sieve.rank(interest), article) is None
    sieve.store.labels.set(interest.id, [article.id], Kind.TICK, sieve.clock())
    ranking = sieve.rank(interest)
    assert summaries(sieve.store, ranking.fit) == ()
    assert locate(ranking, article) is None
