import shutil

from newsieve_samples import FEEDS
from processes import newsieve, records


def test_search_lists_events_and_a_search_can_be_watched(tmp_path):
    wire = FEEDS / "corvenna-newswire.xml"
    newsieve("add", wire, shutil.copy(wire, tmp_path))
    reports = records("search", "wind* -football", "--all")
    events = records("search", "wind* -football", "--sort", "date")
    assert 0 < 2 * len(events) <= len(reports)
    assert set(events[0]) == {"id", "feed", "title", "link", "published", "text"}
    assert "Nothing was found" in newsieve("search", "C++").stderr
    newsieve("watch", "wind OR tide")
    assert newsieve("watch").stdout == "wind OR tide\n"
    newsieve("watch", "--remove", "wind OR tide")
    assert newsieve("watch").stdout == ""
