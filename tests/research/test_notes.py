from contextlib import closing

from news import WEEK_END, deliver, entry, titles
from newsieve.collect.retention import remove_feeds
from newsieve.store.backup import back_up
from sieves import Sieve

TEXT = "The harbour board voted on Monday to dredge the inner basin before the winter."


def test_a_note_is_searched_undone_backed_up_and_outlives_its_feed(sieve, tmp_path):
    deliver(sieve, [entry("Board votes", WEEK_END, TEXT), entry("Fair", WEEK_END)], "A")
    deliver(sieve, [entry("Board votes", WEEK_END, TEXT)], "B")
    search = sieve.store.search
    one, other = search.find("board")
    sieve.mark([one], note="Ask Łucja about the C++ tender")
    for query in ("lucja", "basin tend*", 'note:"c++ tender"', "note:*"):
        assert search.find(query) == [one], query
    assert search.find("note:basin OR luc") == search.holding("lucja", WEEK_END.replace(2020)) == []

    replaced = sieve.mark([other], note="Done")
    assert (search.find("lucja"), search.find("done")) == ([], [other])
    sieve.undo(replaced.key)
    for feed in sieve.feeds():
        remove_feeds(sieve.store, [feed.id])
    back_up(sieve.path, tmp_path / "backup.db")
    with closing(Sieve(tmp_path / "backup.db")) as copy:
        assert titles(copy, [hit.article for hit in copy.search("lucja")]) == ["Board votes"]
        assert not copy.search("fair")
