import numpy as np
import pytest

from news import deliver, entry, tick_topic
from newsieve.base.settings import Settings
from newsieve.inspection.flow import Stop, flow, objections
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
    assert found.stops[Stop.POSITIVE] == np.isin(trace.sets, [Set.P, Set.LP]).sum()
    old = found.stops[Stop.WAS_POSITIVE] + found.stops[Stop.WAS_NEGATIVE]
    assert old == (training.opened | training.skipped).sum() > 0


def test_a_method_objects_where_it_alone_keeps_a_story_out_of_the_reliable_negatives(fit):
    found, trace = objections(fit), fit.trace
    assert ("density" in found) == (fit.model.mode == "tuned")
    for method, count in found.items():
        others = [getattr(trace.extractions, other) for other in found if other != method]
        assert count == np.all(others, axis=0).sum() - (trace.sets == Set.RN).sum()
    assert any(found.values())
