import json
from itertools import permutations

import pytest

from newsieve.errors import NewsieveError
from newsieve.evaluation.edition import measure_editions
from newsieve.evaluation.run import Run
from tiny_model import SUBJECTS, write_model

SPACE = ["Comet orbit planet", "Telescope comet orbit", "Planet telescope comet orbit"]


@pytest.fixture
def files(tmp_path):
    """Two days of other news, a tick on space, and an event on space that three sites report."""

    def item(title, feed, day):
        link = f"https://{feed}.example/{len(rows)}"
        time = f"2025-03-0{day}T{6 + 12 * (day - 1):02}:{len(rows) % 60:02}:00Z"
        rows.append({"feed": feed, "title": title, "link": link, "published": time})
        return link

    rows = []
    tick = item("Planet telescope", "a", 1)
    for day in (1, 2):
        for n, words in enumerate(w for each in SUBJECTS[1:] for w in permutations(each)):
            item(f"{' '.join(words)} {day}{n}", "other", day)
    reported = [item(title, feed, 2) for title, feed in zip(SPACE, "abc", strict=True)]
    events = [{"links": reported}, {"links": [rows[1]["link"]]}]
    contents = {
        "week.jsonl": "\n".join(map(json.dumps, rows)),
        "events.json": json.dumps({"beats": [{"name": "Sky", "ticks": [tick], "events": events}]}),
        "subjects.json": json.dumps({"Sky": [0]}),
    }
    for name, text in contents.items():
        (tmp_path / name).write_text(text)
    return [*(tmp_path / name for name in contents), Run(write_model(tmp_path / "model"))]


def test_it_counts_the_events_that_lead_a_card_of_their_beat(files):
    (table,) = measure_editions(*files)
    assert table.cells()[1][:3] == ["The edition", "50", "0"]


def test_a_faulty_file_is_named_with_its_fault(files):
    files[1].write_text('{"beats": [{"name": "Sky"}]}')
    with pytest.raises(NewsieveError, match=r"events\.json.*ticks is missing"):
        measure_editions(*files)
