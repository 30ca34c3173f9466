from datetime import timedelta

from news import WEEK_START, deliver_samples, ranked, tick_topic
from newsieve.inspection.history import Week
from newsieve.store.labels import Kind


def morning(sieve, **since_start):
    sieve.clock.now = WEEK_START + timedelta(**since_start)
    deliver_samples(sieve)


def test_a_week_counts_what_was_opened_or_ticked_of_the_editions_that_were_looked_at(sieve):
    sieve.prefer(edition_size=5, use_embeddings=False)
    morning(sieve, days=2)
    interest = sieve.interest()
    tick_topic(sieve, interest, "energy")
    shown = [line.article for line in sieve.today().lines]
    assert sieve.inspector.weeks(sieve.rank(interest)) == []

    sieve.note_views(interest.id, shown[:3])
    sieve.note_views(interest.id, shown[:2], opened=True)
    sieve.label(interest.id, [shown[0], shown[3]], Kind.TICK)
    sieve.label(interest.id, [shown[2]], Kind.REJECTION)
    morning(sieve, days=4)
    assert sieve.today().lines
    (week,) = sieve.inspector.weeks(sieve.rank(interest))
    assert week == Week(WEEK_START.date(), editions=1, stories=len(shown), taken=3)


def test_yesterdays_set_sizes_stay_when_todays_fetch_comes_earlier_in_the_day(sieve):
    start = WEEK_START.astimezone().hour
    morning(sieve, days=3, hours=20 - start)
    tick_topic(sieve, sieve.interest(), "energy")
    yesterday = ranked(sieve, sieve.interest()).set_sizes
    morning(sieve, days=4, hours=14 - start)
    today = ranked(sieve, sieve.interest())
    assert sieve.inspector.set_sizes(today) == [yesterday, today.set_sizes]
