from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

from news import samples, topic_of, topics
from newsieve.collect.feeds.opml import read_opml
from newsieve.learning.pu.trace import Origin, Set
from newsieve.store.labels import Kind
from newsieve.stories.coverage import independent
from newsieve_samples import DEMO_FEEDS, STARTER_LIST
from newsieve_samples.demo import open_demo, replay
from sieves import picks


def test_the_samples_are_many_and_say_what_they_are():
    assert len({entry.text for _, _, entry in samples()}) >= 400
    assert len({topic for _, topic, _ in samples()}) >= 8
    files = [path.read_text(encoding="utf-8").lower() for path in DEMO_FEEDS]
    assert len(files) >= 6
    assert all("fictional" in text and "language model" in text for text in files)


def test_the_starter_list_is_sound():
    listed = read_opml(STARTER_LIST.read_bytes())
    assert (len(listed.subscriptions), listed.problems) == (30, ())


def test_the_demo_ends_now_with_a_change_of_topic_and_every_set_in_use(home):
    with closing(open_demo(home)) as demo:
        interest = demo.interest()
        ranking = demo.rank(interest)
        assert demo.clock() - ranking.window.until < timedelta(hours=1)
        ticked = topics(demo, [label.article for label in demo._store.labels.of(interest.id)])
        assert (ticked[0], ticked[-1]) == ("energy", "rail")
        trace = ranking.fit.trace
        assert set(trace.origins) >= {Origin.OLD_POSITIVE, Origin.OLD_NEGATIVE, Origin.RN}
        assert set(trace.sets) >= {Set.LP, Set.LN, Set.RN}
        assert topics(demo, picks(demo, ranking))[:10].count("energy") >= 9
        assert not demo.due_feeds(force=True)
    assert not (home / "newsieve.db").exists()


def test_the_demo_opens_on_events_a_thread_and_a_question_with_no_language_model(home):
    with closing(open_demo(home)) as demo:
        demo.prefer(use_embeddings=False)
        today = demo.today()
        leads = demo.articles(line.article for line in today.lines)
        for interest, topic in zip(demo.interests(), ("energy", "space", "flood"), strict=True):
            lines = [line for line in today.lines if line.interest == interest.id]
            assert {topic_of(leads[line.article].title) for line in lines} == {topic}
            reports = demo._store.articles.by_story([lines[0].story])[lines[0].story]
            assert len(independent(reports)) >= 3

        (repair,) = (line for line in today.lines if "Skerra Isles" in leads[line.article].title)
        assert today.reasons[repair].follows
        thread = demo._store.stories.threads([repair.story])[repair.story]
        events = demo._store.articles.by_story(demo._store.stories.in_thread(thread)).values()
        assert len({reports[0].time.date() for reports in events}) >= 3
        assert all("cable" in report.text for reports in events for report in reports)

        question = demo.question([*map(demo.rank, demo.interests())], today.edition.made)
        assert question.number == 1
        assert {topic_of(each.title) for each in question.articles[:3]} == {"energy"}


def test_the_demo_keeps_its_ticks_for_a_day_and_is_then_made_anew(home):
    home.mkdir()
    replay(home / "demo.db", datetime.now(UTC) - timedelta(days=2))
    with closing(open_demo(home)) as demo:
        article = next(a for a in demo._store.articles.all() if topic_of(a.title) == "arts")
        assert demo.clock() - article.time < timedelta(days=1)
        demo._store.labels.set(demo.interest().id, [article.id], Kind.TICK, demo.clock())
    with closing(open_demo(home)) as demo:
        assert article.id in [label.article for label in demo._store.labels.of(demo.interest().id)]


def test_a_stale_demo_that_cannot_be_deleted_is_used_as_it_is(home, monkeypatch):
    """As on Windows, while another dashboard has it open."""

    def refuse(*_):
        raise PermissionError(13, "The file is being used by another process")

    home.mkdir()
    replay(home / "demo.db", datetime.now(UTC) - timedelta(days=2))
    monkeypatch.setattr(Path, "unlink", refuse)
    with closing(open_demo(home)) as demo:
        assert demo.clock() - demo.rank(demo.interest()).window.until > timedelta(days=1)
