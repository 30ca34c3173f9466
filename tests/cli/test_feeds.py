import os

from loopback import item, rss
from news import tick_topic, verdicts
from newsieve.collect.feeds.opml import read_opml
from processes import newsieve, records

LEARNER = {"sklearn", "scipy", "onnxruntime", "huggingface_hub", "streamlit"}


def test_add_goes_on_past_failures_and_hides_their_passwords(site):
    good = site.serve("/feed", rss(item("Bridge reopens"), title="Wire\x9b2J"))
    private = site.origin.replace("//", "//me:hunter2@") + "/private?token=hunter3"

    done = newsieve("add", private, good, "missing.xml", status=1)

    assert done.stdout.startswith("Added Wire")
    assert done.stdout.endswith(": 1 new article.\n")
    assert "\x9b" not in done.stdout
    missing, refused = done.stderr.splitlines()
    assert missing == "missing.xml: no such file"
    assert "/private" in refused
    assert "404" in refused
    assert "hunter" not in refused
    assert [feed["url"] for feed in records("feeds")] == [good]


def test_add_lists_the_feeds_of_a_page_that_has_several(site):
    news, sport = (
        site.serve(f"/{name}", rss(item(name), title=name)) for name in ("news", "sport")
    )
    links = "".join(f'<link type="application/rss+xml" href="{url}">' for url in (news, sport))

    asked, *choices = newsieve("add", site.serve("/", links.encode()), status=1).stderr.splitlines()

    assert asked.endswith("Add one of these:")
    assert choices == [f"- {news} (news)", f"- {sport} (sport)"]
    assert not records("feeds")


def test_import_fetches_nothing_and_refresh_then_reports_each_feed(site, tmp_path, monkeypatch):
    good = site.serve("/feed", rss(item("Bridge reopens")))
    gone = site.serve("/gone", status=410).replace("//", "//me:hunter2@")
    opml = tmp_path / "list.opml"
    opml.write_text(
        f'<opml><body><outline text="News"><outline text="Europe"><outline xmlUrl="{good}"/>'
        f'</outline></outline><outline xmlUrl="{gone}"/><outline type="rss" text="Lost"/>'
        "</body></opml>"
    )
    done = newsieve("import", opml, status=1)
    assert "Subscribed to 2 new feeds" in done.stdout
    assert "Lost" in done.stderr
    assert not site.requests

    done = newsieve("refresh")
    assert done.stdout == "Checked 2 feeds: 1 new article, 1 failed.\n"
    assert "410" in done.stderr
    table = newsieve("feeds").stdout
    assert "It is no longer checked." in table
    assert "hunter2" not in done.stderr + table
    listed = [(feed["url"], feed["folder"], feed["status"]) for feed in records("feeds")]
    assert listed == [(gone, None, "gone"), (good, "News/Europe", "ok")]

    done = newsieve("feeds", "--format", "opml")
    assert gone.replace("me:hunter2@", "") in done.stdout
    assert (done.stderr.count("“"), "--passwords" in done.stderr) == (1, True)
    newsieve("feeds", "--format", "opml", "--passwords", "--output", opml)
    assert os.name == "nt" or not opml.stat().st_mode & 0o077
    monkeypatch.setenv("NEWSIEVE_HOME", str(tmp_path / "elsewhere"))
    newsieve("import", opml)
    assert [(feed["url"], feed["folder"]) for feed in records("feeds")] == [f[:2] for f in listed]


def test_an_export_can_go_to_a_file_without_passing_through_a_shell(site, tmp_path):
    newsieve("add", site.serve("/feed", rss(item("Café opens"), title="Café")))
    file = tmp_path / "export"
    for words in (("feeds", "--format", "opml"), ("articles", "--all", "--format", "csv")):
        assert not newsieve(*words, "--output", file).stdout
        assert "Café".encode() in file.read_bytes()
    assert file.read_text(encoding="utf-8") == newsieve(*words).stdout
    assert "Cannot write" in newsieve("feeds", "--output", tmp_path, status=1).stderr


def test_a_printed_list_survives_a_shell_that_recodes_it(site):
    newsieve("add", site.serve("/feed", rss(title="Café 東京")))
    printed = newsieve("feeds", "--format", "opml").stdout.encode()
    saved = printed.decode("cp437").encode("utf-16")
    assert read_opml(saved).subscriptions[0].title == "Café 東京"


def test_import_names_a_file_that_is_missing_or_no_list(tmp_path):
    (tmp_path / "notes.txt").write_text("Buy milk")
    assert "notes.txt: not an OPML" in newsieve("import", tmp_path / "notes.txt", status=1).stderr
    assert "no.opml: No such file" in newsieve("import", tmp_path / "no.opml", status=1).stderr


def test_refresh_under_cron_loads_the_learner_only_when_there_is_news(week, site):
    def refresh():
        done = newsieve("refresh", "--force", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
        assert "Fetching feeds" not in done.stderr
        return {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}

    week.prefer(retention_days=36_500)
    week.collector.add([site.serve("/feed", rss(item("Bridge reopens")), etag='"1"')])
    tick_topic(week, week.interest(), "energy")
    assert "sklearn" in refresh()
    assert not week.awaits_verdicts()
    assert not LEARNER & refresh()
    assert site.requests[-1].headers["If-None-Match"] == '"1"'

    site.serve("/feed", rss(item("Bridge reopens")), etag='"the same items"')
    assert not LEARNER & refresh()

    site.serve("/feed", rss(item("Quuxton wind farm feeds the grid")))
    refresh()
    assert week.store.search.find("Quuxton")[0] in verdicts(week, week.interest())
