import csv
import io
import subprocess
import sys
from contextlib import closing
from datetime import datetime

import feedparser
import pytest

from news import topic_of
from newsieve_samples import FEEDS
from processes import COMMAND, newsieve, records
from sieves import Sieve


def test_add_tick_and_list_the_picks_in_every_format():
    newsieve("add", *FEEDS.glob("*.xml"))
    stored = records("articles", "--all")
    assert set(stored[0]) == {"id", "feed", "title", "link", "published", "text"}
    assert "Nothing is ticked yet" in newsieve("articles").stderr

    ticked = [each["id"] for each in stored if topic_of(each["title"]) == "football"][:5]
    newsieve("tick", *ticked)
    picks = records("articles", "--interest", "my news")
    assert [topic_of(each["title"]) for each in picks[:5]] == ["football"] * 5
    assert not set(ticked) & {each["id"] for each in picks}
    scores = [each["score"] for each in picks]
    assert scores == sorted(scores, reverse=True)
    assert scores[-1] > 0

    headlines = [each["title"] for each in picks]
    table = newsieve("articles")
    assert "words alone" in table.stderr
    assert headlines[0] in table.stdout.splitlines()[1]
    rows = csv.DictReader(io.StringIO(newsieve("articles", "--format", "csv").stdout))
    assert [row["title"] for row in rows] == headlines
    atom = feedparser.parse(io.BytesIO(newsieve("articles", "--format", "atom").stdout.encode()))
    assert [entry.title for entry in atom.entries] == headlines
    assert picks[0]["link"] in newsieve("articles", "--format", "md").stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["tick", 7], "No stored article has the id 7"),
        (["tick", 10**30], "No stored article has the id 1000"),
        (["articles", "--interest", "Owls"], "No interest is called “Owls”"),
    ],
)
def test_a_mistake_gets_one_clear_line(words, cause):
    (line,) = newsieve(*words, status=1).stderr.splitlines()
    assert cause in line


@pytest.mark.parametrize("words", [["--help"], ["articles", "--all"], ["feeds"]])
def test_commands_that_learn_nothing_do_not_load_the_learner(words):
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], *words]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert not any(name in imported for name in ("sklearn", "streamlit", "onnxruntime"))


def test_today_fetches_what_was_imported_and_prints_the_edition(tmp_path, site):
    urls = [site.serve(f"/{feed.name}", feed.read_bytes()) for feed in FEEDS.glob("*.xml")]
    outlines = "".join(f'<outline xmlUrl="{url}"/>' for url in urls)
    (tmp_path / "feeds.opml").write_text(f"<opml><body>{outlines}</body></opml>")
    newsieve("import", tmp_path / "feeds.opml")
    with closing(Sieve()) as sieve:
        sieve.create_interest("Power", "Wind turbines and solar panels feed the electricity grid")
    cards = records("today")
    assert set(cards[0]) == {*records("articles", "--all")[0], "score", "interest", "reports"}
    assert (cards[0]["interest"], topic_of(cards[0]["title"])) == ("Power", "energy")
    assert all(card["reports"][0]["id"] == card["id"] for card in cards)
    day = datetime.now().astimezone().date()
    assert records("today", "--date", day) == cards
    assert "## Power" in newsieve("today", "--format", "md").stdout
    assert len(newsieve("today").stdout.splitlines()) == 1 + len(cards)


def test_an_empty_edition_says_so():
    newsieve("watch", "zeppelin")
    assert "nothing new" in newsieve("today").stderr
