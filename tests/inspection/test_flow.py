import pytest

from news import deliver, entry, tick_topic
from newsieve.base.settings import Settings
from newsieve.inspection.flow import Stop, agreement, count_sentences, flow
from newsieve.learning.pu.trace import Set
from newsieve.store.labels import Kind

SOURCES = {Stop.TICKS, Stop.REJECTED, Stop.WAS_POSITIVE, Stop.WAS_NEGATIVE, Stop.NO_OLD_LABEL}
SINKS = {Stop.POSITIVE, Stop.LEFT_OUT, Stop.NEGATIVE}


@pytest.fixture(params=["tuned", "paper"])
def fit(week, request):
    interest = week.interest()
    unwanted = tick_topic(week, interest, "rail", 2)
    week.store.labels.set(interest.id, unwanted, Kind.REJECTION, week.clock())
    tick_topic(week, interest, "energy")
    week.note_views(interest.id, [1, 2, 3])
    week.note_views(interest.id, [3], opened=True)
    deliver(week, [entry("Late news", week.clock())])
    return week.rank(interest, preview=Settings(mode=request.param)).fit


def test_every_article_flows_from_one_source_to_one_class(fit):
    found, trace, training = flow(fit), fit.trace, fit.training
    for ends in (SOURCES, SINKS):
        assert sum(found.stops[stop] for stop in ends) == len(training.ids)
    for stop, count in found.stops.items():
        arriving = sum(n for (_, target), n in found.links.items() if target is stop)
        leaving = sum(n for (source, _), n in found.links.items() if source is stop)
        assert (arriving, leaving) == (count * (stop not in SOURCES), count * (stop not in SINKS))
    for label in Set:
        assert found.stops[Stop(label)] == (trace.sets == label).sum()
    assert (found.links[Stop.TICKS, Stop.POSITIVE], found.stops[Stop.REJECTED]) == (5, 2)
    assert found.stops[Stop.POSITIVE] == (trace.svm_weights > 0).sum()
    old = found.stops[Stop.WAS_POSITIVE] + found.stops[Stop.WAS_NEGATIVE]
    assert old == (training.opened | training.skipped).sum() > 0


def test_the_extraction_methods_agree_on_the_reliable_negatives(fit):
    found, trace = agreement(fit), fit.trace
    assert ("density" in found.by_method) == (fit.model.mode == "tuned")
    assert found.by_method["spy"] == trace.extractions.spy.sum()
    assert found.by_all == (trace.sets == Set.RN).sum()
    masks = [getattr(trace.extractions, method) for method in found.by_method]
    assert found.disputed == sum(len(set(calls)) > 1 for calls in zip(*masks, strict=True))


def test_a_sentence_is_told_from_the_ticks(week):
    interest = week.create_interest("Power", "Wind farms and the grid")
    tick_topic(week, interest, "energy", 2)
    fit = week.rank(interest).fit
    assert (flow(fit).stops[Stop.TICKS], count_sentences(week, fit)) == (3, 1)
