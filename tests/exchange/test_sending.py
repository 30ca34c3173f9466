"""The edition and the watches' alerts, sent to a real mail server and a real webhook."""

import io
import json
import logging
import os
from contextlib import closing
from datetime import timedelta
from threading import Event

import lxml.html
import pytest
import requests
from markdown_it import MarkdownIt

from loopback import item, rss
from news import deliver, deliver_samples, entry, tick_topic, titles
from newsieve.base.jobs import Activity
from newsieve.collect.feeds.model import Entry
from newsieve.errors import NewsieveError
from newsieve.exchange import sending
from newsieve.store.backup import back_up, restore
from processes import newsieve, run_command, start, until
from receivers import SECRET
from sieves import Sieve

HOSTILE = 'Zeppelin <img src="//x.example/a"> [b](http://x.example) *c* &amp; @everyone :smile:'


@pytest.fixture(autouse=True)
def watched(sieve):
    sieve.prefer(use_embeddings=False)
    sieve.store.watches.add("zeppelin")


def arrive(sieve, *titles, feed="Wire"):
    """Let articles arrive, and do what follows a refresh. Return the failures."""
    deliver(sieve, [entry(title, sieve.clock()) for title in titles], feed)
    sieve.learn()
    return sieve.sender.send()


def test_a_burst_is_one_message_and_an_event_is_one_alert(sieve, webhook):
    assert arrive(sieve, "A zeppelin from before") == []
    sieve.sender.add(webhook.address)
    sieve.store.watches.add("airship")
    arrive(sieve, "A zeppelin lands", "An airship is a zeppelin", "An airship sinks", "Rain")
    (message,) = webhook.messages
    assert message["title"] == "New on zeppelin, airship: 3 stories"
    counts = [message["message"].count(x) for x in ("lands", "is a", "sinks", "Rain", "before")]
    assert counts == [1, 1, 1, 0, 0]

    deliver(sieve, [entry("Crowds greet the airship", sieve.clock())], "Other")
    first, second = sieve.articles(sieve.store.search.find("lands OR greet")).values()
    sieve.store.stories.merge({second.story: first.story}, {})
    arrive(sieve)
    assert len(webhook.messages) == 1


def test_alerts_wait_for_the_end_of_a_refresh(sieve, webhook):
    sieve.sender.add(webhook.address)
    sieve.jobs.collecting.activity = Activity("Fetching feeds", 1, 2)
    arrive(sieve, "A zeppelin lands")
    sieve.jobs.collecting.activity = None
    arrive(sieve, "A zeppelin sinks", feed="Other")
    assert [each["title"] for each in webhook.messages] == ["New on zeppelin: 2 stories"]


def test_no_alert_is_lost_while_another_process_stores_articles(sieve, webhook, monkeypatch):
    sieve.sender.add(webhook.address)
    arrive(sieve, "Rain")
    with monkeypatch.context() as unfinished:
        unfinished.setattr(sieve.collector, "show_new_articles", lambda: None)
        arrive(sieve, "A zeppelin lands")
    arrive(sieve)
    assert [text.count("A zeppelin lands") for text in webhook.texts()] == [1]


def test_a_restore_repeats_no_message_and_drops_none(sieve, clock, webhook, tmp_path):
    sieve.sender.add(webhook.address)
    sieve.prefer(quiet_hours=(22, 6))
    clock.advance_to(23)
    arrive(sieve, "A zeppelin lands")
    back_up(sieve.path, tmp_path / "nightly.db")
    clock.advance_to(9)
    arrive(sieve)
    clock.advance_to(23)
    arrive(sieve, "A zeppelin sinks")
    restore(sieve.path, tmp_path / "nightly.db", clock())
    clock.advance_to(9)
    arrive(sieve)
    found = [("lands" in text, "sinks" in text) for text in webhook.texts()]
    assert found == [(True, False), (False, True)]


def test_a_flood_is_listed_in_part_and_counted(sieve, webhook, monkeypatch):
    monkeypatch.setattr(sending, "STORIES_IN_ALERT", 2)
    sieve.sender.add(webhook.address)
    arrive(sieve, *(f"Zeppelin {n}x{n}" for n in range(5)))
    (text,) = webhook.texts()
    assert (text.count("Zeppelin"), "the other 3" in text) == (2, True)


def test_alerts_that_were_turned_off_do_not_come_later(sieve, webhook):
    destination = sieve.sender.add(webhook.address)
    sieve.sender.choose(destination, alerts=False)
    arrive(sieve, "A zeppelin lands")
    sieve.sender.choose(destination, alerts=True)
    arrive(sieve, "A zeppelin sinks")
    assert [("lands" in text, "sinks" in text) for text in webhook.texts()] == [(False, True)]


def test_quiet_hours_hold_the_night_for_one_message(sieve, clock, webhook):
    sieve.sender.add(webhook.address)
    sieve.prefer(quiet_hours=(22, 6))
    for hour in (22, 0, 5):
        clock.advance_to(hour)
        arrive(sieve, f"Zeppelin at {hour}")
    assert webhook.tries == 0
    clock.advance_to(6)
    sieve.sender.send()
    assert [text.count("Zeppelin at") for text in webhook.texts()] == [3]


def test_a_failure_is_shown_and_tried_again_and_holds_up_no_other(sieve, clock, webhook, mail):
    destination, _ = map(sieve.sender.add, (webhook.address, mail.address))
    webhook.status = 503
    (failure,) = arrive(sieve, "A zeppelin lands")
    assert "Webhook: it answered with HTTP 503" in failure
    status = sieve.sender.status(destination)
    assert (status.waiting, status.cause in failure, len(mail.messages)) == (1, True, 1)
    for _ in range(60):
        clock.advance(seconds=30)
        assert sieve.sender.send() == [failure]
    assert 3 < webhook.tries < 10

    webhook.status = 200
    sieve.unsubscribe(sieve.feeds()[0].id)
    clock.advance(hours=1)
    assert sieve.sender.send() == sieve.sender.send() == []
    assert ["lands" in text for text in webhook.texts()] == [True]
    assert (sieve.sender.status(destination).cause, len(mail.messages)) == (None, 1)


def test_mail_shows_feed_text_as_text_and_loads_nothing(sieve, mail):
    sieve.sender.add(mail.address)
    link = 'https://a.example/?a=1&b="><script>'
    deliver(sieve, [Entry(HOSTILE, "Café <b>\r\nBcc: x", link, "1", sieve.clock())], "<i>Wire</i>")
    deliver(sieve, [Entry("Zeppelin again", "", "javascript:alert(1)", "2", sieve.clock())])
    arrive(sieve)
    (message,) = mail.messages
    assert (message["Subject"], message["Bcc"]) == ("New on zeppelin: 2 stories", None)
    page = lxml.html.fromstring(message.get_body(["html"]).get_content())
    for text in (HOSTILE, "Café <b> Bcc: x", "<i>Wire</i>"):
        assert text in page.text_content()
    assert page.xpath("//@href | //@src") == ["https://a.example/?a=1&b=%22%3E%3Cscript%3E"]
    plain = message.get_body(["plain"]).get_content().splitlines()
    assert HOSTILE in plain and "https://a.example/?a=1&b=%22%3E%3Cscript%3E" in plain


@pytest.fixture
def posts(monkeypatch):
    """What would have been posted to services on the internet."""
    posted, answer = [], requests.Response()
    answer.status_code, answer._content = 200, b"{}"
    monkeypatch.setattr(requests.Session, "send", lambda _, x, **__: posted.append(x) or answer)
    return posted


def test_chats_show_feed_text_as_text_in_parts_that_they_take(sieve, webhook, posts):
    for address in ("tgram://123456789:abcdef/12345", f"discord://{'1' * 24}/{'t' * 64}"):
        sieve.sender.add(address)
    sieve.sender.add("ntfy://127.0.0.1/news?mode=private")
    assert arrive(sieve, HOSTILE, *(f"Zeppelin {n}x{n} {'long ' * 30}" for n in range(30))) == []

    def parts(host, field):
        return [json.loads(each.body)[field] for each in posts if host in each.url]

    telegram, discord = parts("telegram", "text"), parts("discord", "content")
    pages = (lxml.html.fromstring(f"<p>{' '.join(telegram)}</p>"),)
    pages += (lxml.html.fromstring(MarkdownIt().render("\n\n".join(discord))),)
    for page in pages:
        assert HOSTILE in page.text_content()
        assert page.text_content().count("Zeppelin") == 31
        assert not page.xpath("//a | //img | //em")
    assert "`@everyone`" in "".join(discord)
    assert max(map(len, telegram)) <= 4096 and max(map(len, discord)) <= 2000
    assert HOSTILE in "".join(parts("127.0.0.1", "message"))
    assert "github" not in str([(each.body, each.headers) for each in posts])


def test_a_test_says_what_is_wrong(sieve, webhook, mail):
    sieve.sender.send_test(sieve.sender.add(mail.address))
    assert [each["Subject"] for each in mail.messages] == ["A test from Newsieve"]
    webhook.status = 404
    for address, cause in [
        (mail.address.replace(SECRET, "wrong"), "password was refused"),
        (mail.address.replace("mailto:", "mailtos:"), "no secure connection"),
        (webhook.address, "HTTP 404"),
    ]:
        sieve.sender.send_test(destination := sieve.sender.add(address))
        assert cause in sieve.sender.status(destination).cause
    for address, cause in [
        (mail.address, "added already"),
        (webhook.address.replace("json:", "http:"), "write json://"),
        ("me@a.example", "not a complete address"),
        ("tgram://", "not a complete address"),
    ]:
        with pytest.raises(NewsieveError, match=cause):
            sieve.sender.add(address)


def test_an_address_is_in_one_private_file_alone(sieve, webhook, home, tmp_path, monkeypatch):
    log = io.StringIO()
    monkeypatch.setattr(logging.root, "handlers", [logging.StreamHandler(log)])
    destination, webhook.status = sieve.sender.add(webhook.address), 500
    failures = arrive(sieve, "A zeppelin lands")
    back_up(sieve.path, tmp_path / "backup.db")
    assert SECRET not in f"{failures} {destination!r} {log.getvalue()}"

    def holders():
        files = filter(os.path.isfile, tmp_path.rglob("*"))
        return [each for each in files if SECRET.encode() in each.read_bytes()]

    assert [(x.parent, x.stat().st_mode & 0o077) for x in holders()] == [(home, 0)]
    sieve.sender.remove(destination)
    assert (holders(), sieve.sender.send()) == ([], [])


@pytest.fixture
def feed(site):
    """Subscribes to a feed, whose items can then be changed."""
    with closing(Sieve()) as sieve:
        sieve.add_feeds([site.serve("/feed", rss(item("Rain", guid="0")))])
    return lambda *titles: site.serve("/feed", rss(*(item(x, guid=x) for x in titles)))


def test_refresh_sends_and_says_when_it_cannot(sieve, feed, webhook):
    sieve.sender.add(webhook.address)
    feed("A zeppelin lands")
    webhook.status = 500
    failed = newsieve("refresh", "--force")
    assert "HTTP 500" in failed.stderr and SECRET not in failed.stderr + failed.stdout
    webhook.status = 200
    assert newsieve("refresh").stderr == newsieve("refresh", "--force").stderr == ""
    assert ["lands" in text for text in webhook.texts()] == [True]


def test_a_second_process_repeats_nothing_and_a_kill_loses_nothing(sieve, feed, webhook):
    sieve.sender.add(webhook.address)
    feed("A zeppelin lands")
    answer, words = Event(), ["refresh", "--force"]
    webhook.on_message = answer.wait
    try:
        killed = start(run_command, words, dict(os.environ))
        until(lambda: webhook.tries)
        feed("A zeppelin sinks")
        others = [start(run_command, words, dict(os.environ)) for _ in range(2)]
        until(lambda: sieve.sender.status(sieve.sender.destinations()[0]).waiting == 2)
        assert webhook.tries == 1
        killed.kill()
    finally:
        answer.set()
    for process in others:
        process.join()
    assert [text.count("A zeppelin") for text in webhook.texts()] == [1, 2]


def test_the_background_sends_with_no_page_open(feed, webhook):
    with closing(Sieve()) as sieve:
        sieve.sender.add(webhook.address)
        feed("A zeppelin lands")
        sieve.jobs.start()
        sieve.jobs.refresh_now()
        try:
            assert "lands" in until(webhook.texts)[0]
        finally:
            sieve.jobs.stop()


@pytest.mark.parametrize("then", ["more ticks", "the next day"])
def test_no_edition_is_mailed_on_the_day_of_a_first_tick_alone(sieve, clock, mail, then):
    clock.advance_to(9)
    deliver_samples(sieve)
    sieve.sender.add(mail.address)
    tick_topic(sieve, sieve.interest(), "energy", count=1)
    assert (sieve.sender.send(), mail.messages) == ([], [])
    if then == "more ticks":
        tick_topic(sieve, sieve.interest(), "energy")
    else:
        clock.advance_to(8)
    assert (sieve.sender.send(), len(mail.messages)) == ([], 1)


def test_the_edition_goes_once_a_day_from_the_readers_hour(sieve, clock, mail, webhook):
    def refresh_at(hour):
        clock.advance_to(hour)
        deliver_samples(sieve)
        assert sieve.sender.send() == []
        return len(mail.messages)

    clock.now -= timedelta(days=4)
    sieve.prefer(edition_hour=8)
    refresh_at(1)
    tick_topic(sieve, sieve.create_interest("Power & light"), "energy")
    sieve.sender.add(mail.address)
    sieve.sender.choose(sieve.sender.add(webhook.address), edition=False)
    assert [refresh_at(hour) for hour in (7, 8, 9, 23)] == [0, 1, 1, 1]
    edition = titles(sieve, [line.article for line in sieve.today().lines])
    page = lxml.html.fromstring(mail.messages[0].get_body(["html"]).get_content())
    assert [each.text_content() for each in page.xpath("//h3")] == edition != []
    assert page.xpath("//h2/text()") == ["Power & light"]
    # The computer is off at eight, and then a day brings no news.
    assert [refresh_at(hour) for hour in (3, 14)] == [1, 2]
    clock.advance_to(8)
    assert (sieve.sender.send(), len(mail.messages), webhook.tries) == ([], 2, 0)
