from datetime import UTC, datetime, timedelta
from itertools import count

from newsieve.store.articles import Article
from newsieve.stories.coverage import coverage, independent
from newsieve.stories.lead import clearest, spelling
from newsieve.text.document import Document

NOON = datetime(2025, 3, 3, 12, tzinfo=UTC)
WIRE = "A cargo ship ran aground near Bergen on Monday after its engine failed amid very heavy seas"
ENGLISH = spelling(["The ferry to the islands is running again after the storm, its owner says"])
ids = count(1)


def report(title, link, text="Tugs have reached the ship, and the crew are safe.", hours=0):
    number, time = next(ids), NOON + timedelta(hours=hours)
    document = Document(title, text, str(number), link)
    return Article(number, number, 1, time, False, time, title, link, text, document=document)


def test_a_publishers_feeds_and_a_wires_reprints_count_once():
    reports = [
        report("Ship aground", "https://www.gazette.co.uk/a", f"{WIRE}, officials said."),
        report("Tugs reach ship", "https://sport.gazette.co.uk/b", "Two came."),
        report("Freighter stranded", "https://herald.co.uk/c", f"{WIRE}. More follows."),
        report("Ship stuck", "https://ann.github.io/d", "I saw it."),
        report("Ship still stuck", "https://bo.github.io/e", "So did I."),
    ]
    assert independent(reports) == [reports[0], *reports[3:]]


def test_quick_coverage_weighs_more_than_slow():
    def after(hours):
        return coverage([report("Ship", f"https://{n}.org/", "", n * hours) for n in range(4)])

    assert after(0) == 4 > after(1) > after(12) > 1


def test_a_straight_report_in_the_readers_language_leads():
    slug = "cargo-ship-runs-aground-near-bergen"
    straight = report("Cargo ship runs aground near Bergen", f"https://a.org/{slug}")
    others = [
        report("Bergen ship live: cargo ship runs aground", "https://b.org/live/monday-storm"),
        report("Cargo ship runs aground near Bergen", "https://c.org/watch?v=x1", ""),
        report("Why did a cargo ship run aground near Bergen?", f"https://d.org/why-{slug}"),
    ]
    assert clearest([*others, straight], [*others, straight], ENGLISH) == straight
    polish = [
        report("Statek osiadł na mieliźnie", f"https://{n}.pl/statek-osiadł", "Załoga żyje.")
        for n in range(3)
    ]
    reports = [*polish, others[2]]
    assert clearest(reports, reports, ENGLISH) == others[2]
    assert clearest(reports, reports, spelling(["Prom osiadł na mieliźnie"])) in polish
