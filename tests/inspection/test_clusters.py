from contextlib import closing
from dataclasses import replace

import pytest

from news import deliver, entry, tick_topic
from newsieve.base.settings import Settings
from newsieve.inspection.clusters import (
    ClusterSummary,
    closest_first,
    locate,
    successor,
    summaries,
    votes_of,
)
from newsieve.inspection.preview import effect_of
from newsieve.learning.pu.trace import Origin, Set
from newsieve.selection.lists import picks
from newsieve.sieve import Sieve
from newsieve.store.labels import Kind
from newsieve.store.overrides import Override

UNANIMOUS = ClusterSummary(0, (), (1,), Origin.OLD_NEGATIVE, Set.LN, 0, 1, None, 0, 0, 0)


@pytest.fixture
def ranking(week):
    interest = week.interest()
    tick_topic(week, interest, "energy")
    return week.rank(interest)


def labels_of(fit, articles):
    return {vote.label for vote in votes_of(fit, articles).values()}


@pytest.mark.parametrize("mode", ["tuned", "paper"])
def test_tallies_and_ballots_are_the_models_own(week, ranking, mode):
    fit = week.rank(ranking.interest, preview=Settings(mode=mode)).fit
    trace, ids = fit.trace, fit.training.ids
    for summary, cluster in zip(summaries(week, fit), trace.clusters, strict=True):
        cast = votes_of(fit, summary.articles)
        assert sorted(cast) == sorted(ids[cluster.members])
        assert sum(vote.yes for vote in cast.values()) == summary.yes == cluster.yes
        assert (summary.no, summary.label, summary.origin) == (
            cluster.no,
            cluster.label,
            cluster.origin,
        )
        assert summary.name.words
        for row in cluster.members:
            assert cast[ids[row]].positive_similarity == trace.positive_similarity[row]
            assert cast[ids[row]].negative_similarity == trace.negative_similarity[row]
        losers = {Set.LP: summary.no, Set.LN: summary.yes, Set.RN: 0}[summary.label]
        outvoted = [cast[article].outvoted for article in summary.articles]
        assert outvoted == [True] * losers + [False] * (len(cast) - losers)


def test_close_votes_come_first_and_reliable_negatives_last():
    tie = replace(UNANIMOUS, yes=2, no=2)
    narrow = replace(UNANIMOUS, label=Set.LP, yes=5, no=4)
    clear = replace(UNANIMOUS, yes=1, no=2)
    reliable = replace(tie, label=Set.RN)
    ordered = closest_first([reliable, UNANIMOUS, clear, narrow, tie])
    assert ordered == [tie, narrow, clear, UNANIMOUS, reliable]


def test_a_cluster_has_flipped_if_it_votes_against_what_the_reader_did(week, ranking):
    interest, training = ranking.interest, ranking.fit.training
    liked = training.ids[ranking.fit.trace.origins == Origin.OLD_NEGATIVE].tolist()
    week.note_views(interest.id, liked)
    deliver(week, [entry("Late news", week.clock())])
    clusters = summaries(week, week.rank(interest, preview=Settings(k=500)).fit)
    for cluster in clusters:
        passed = len(set(cluster.articles) & set(liked))
        is_likely = cluster.label is Set.LP
        assert (cluster.with_old_label, cluster.changed) == (passed, passed * is_likely)
        assert cluster.flipped == (is_likely and passed > 0)
    assert any(cluster.flipped for cluster in clusters)


def raise_largest_rn_cluster(sieve, ranking):
    reliable = (c for c in summaries(sieve, ranking.fit) if c.label is Set.RN)
    cluster = max(reliable, key=lambda c: len(c.articles))
    decision = Override("raised", True, (cluster.yes, cluster.no))
    sieve.override(ranking.interest.id, cluster.articles, decision)
    return cluster, decision


def test_an_override_stays_one_cluster_with_its_own_vote_through_refits_and_restarts(week, ranking):
    cluster, decision = raise_largest_rn_cluster(week, ranking)
    with closing(Sieve()) as restarted:
        fit = restarted.rank(ranking.interest, preview=Settings(k=200)).fit
        (shown,) = (each for each in summaries(restarted, fit) if each.override)
    assert any(each.overridden for each in fit.trace.clusters)
    assert (shown.override, shown.yes, shown.no) == (decision, cluster.yes, cluster.no)
    assert set(shown.articles) == set(cluster.articles)
    assert shown.number == successor(fit, cluster.articles[:1])
    assert labels_of(fit, cluster.articles) == {Set.LP}
    assert not any(vote.outvoted for vote in votes_of(fit, cluster.articles).values())


def test_an_override_reports_its_picks_and_one_undo_takes_all_of_it_back(week, ranking):
    interest, before = ranking.interest, picks(week, ranking)
    cluster, decision = raise_largest_rn_cluster(week, ranking)
    week.record_verdicts(interest)
    after, effect = picks(week, week.rank(interest)), effect_of(week, week.rank(interest), decision)
    assert (effect.before, effect.after) == (len(before), len(after))
    assert set() < set(effect.entering) <= after.keys() - before.keys()
    assert set(effect.leaving) <= before.keys() - after.keys()

    week.override(interest.id, cluster.articles, decision)
    week.undo(decision.key)
    assert picks(week, week.rank(interest)) == pytest.approx(before)


def test_withdrawing_a_decision_leaves_the_others(week, ranking):
    interest, other = ranking.interest, Override("lowered", False)
    cluster, decision = raise_largest_rn_cluster(week, ranking)
    outside = next(c for c in summaries(week, ranking.fit) if c is not cluster)
    week.override(interest.id, outside.articles, other)
    week.label(interest.id, cluster.articles[:1], Kind.TICK)
    week.withdraw_overrides(interest.id, [decision])
    assert {each.override for each in week.feedback(interest).answers} == {other}


def test_an_ignored_word_names_no_cluster(week, ranking):
    word = summaries(week, ranking.fit)[0].name.words[0]
    week.ignore_word(ranking.interest.id, word)
    assert not any(word in c.name.words for c in summaries(week, week.rank(week.interest()).fit))


def test_an_article_leads_to_its_cluster_or_its_copys_or_the_nearest(week, ranking):
    fit, interest = ranking.fit, ranking.interest
    member = week.articles(fit.training.ids[-1:]).popitem()[1]
    deliver(week, [entry(member.title, week.clock(), member.text)], "Echo")
    ranking = week.rank(interest)
    *_, copy = week.store.articles.of_stories([member.story])
    clusters = summaries(week, ranking.fit)

    own, through_copy = locate(ranking, member), locate(ranking, copy)
    assert member.id in clusters[own.cluster].articles
    assert (own.member, through_copy) == (member.id, own)

    week.override(interest.id, [copy.id], Override("raised", True))
    week.override(interest.id, [member.id], Override("lowered", False))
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
    assert summaries(sieve, ranking.fit) == ()
    assert locate(ranking, article) is None
    assert successor(ranking.fit, [article.id]) is None
