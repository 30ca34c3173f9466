"""What a reader waits for, at 2,000 articles a day and at ten times that."""

from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from statistics import median

from benchmarks.speed import wires
from benchmarks.speed.dashboard import Newsroom
from benchmarks.speed.heavy import tick
from benchmarks.speed.measure import Figure, Story, milliseconds

from newsieve.store.feeds import FeedEdit
from newsieve.store.labels import Kind
from newsieve.store.search import MOST_RESULTS
from sieves import Sieve

DAYS, RUNS = 7, 9
SUBJECTS = ("election", "vaccine", "museum", "football")


def measure(corpus: list[Story], home: Path) -> Iterator[Figure]:
    with wires.serving() as served:
        usual, large = (
            dict(_timings(Newsroom(corpus, served, a_day), home))
            for a_day in (wires.A_DAY, 10 * wires.A_DAY)
        )
    for work in usual:
        limit = 2 if work == "A tick" else 10
        yield Figure(f"{work} at 20,000 a day, beside 2,000", large[work], usual[work], limit)


def _timings(newsroom: Newsroom, home: Path) -> Iterator[tuple[str, float]]:
    newsroom.fill(DAYS * newsroom.a_day, home)
    with closing(Sieve()) as sieve:
        sieve.edit_feeds([feed.id for feed in sieve.feeds()], FeedEdit(paused=True))
        for subject in SUBJECTS:
            ticks = sieve.store.search.find(subject)[:5]
            sieve.label(sieve.create_interest(subject).id, ticks, Kind.TICK)
        sieve.learn()
        today, rankings = sieve.today(), list(map(sieve.rank, sieve.interests()))
        search, last_day = sieve.store.search, today.edition.until.date()
        week, lines = (last_day - timedelta(days=6), last_day), iter(today.lines)

        def draw_today() -> None:
            sieve.cards(sieve.today().lines, reasons=today.reasons)
            sieve.editor.left_out(today.edition, rankings)

        def take_in() -> None:
            newsroom.deliver(sieve, [newsroom.newest + 1])
            sieve.learn()

        works: dict[str, Callable[[], object]] = {
            "Choosing an edition": lambda: sieve.editor.choose_again(today.edition),
            "Drawing it again": draw_today,
            "A search": lambda: search.by_event("the", search.find("the", limit=MOST_RESULTS)),
            "A thread": lambda: sieve.timeline(next(lines).article),
            "The week's briefing": lambda: sieve.main_events(*week),
            "A tick": lambda: tick(sieve),
            "Taking in an article": take_in,
        }
        for name, work in works.items():
            yield name, median(milliseconds(work) for _ in range(RUNS))
