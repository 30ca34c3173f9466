from dataclasses import replace
from datetime import timedelta

import lxml.html
from markdown_it import MarkdownIt

from news import WEEK_END, deliver, entry, tick_topic, topics
from newsieve.exchange.briefing import to_html, to_markdown
from newsieve.research.briefings import NO_BEAT

HOSTILE = "![x](a.png) <img src=x> **loud** $5 or $6"


def test_the_week_on_a_beat_has_its_events_once_whether_read_or_not(week):
    football, energy = week.interest(), week.create_interest("Energy")
    tick_topic(week, football, "football")
    tick_topic(week, energy, "energy")
    last = WEEK_END.astimezone().date()
    events = week.main_events(last - timedelta(7), last, energy.id)
    assert set(events.values()) == {"Energy"}
    assert topics(week, events)[:3] == ["energy"] * 3
    assert len({each.story for each in week.articles(events).values()}) == len(events)
    week.mark(list(events), read=True)
    assert week.main_events(last - timedelta(7), last, energy.id) == events

    day = last - timedelta(3)
    of_day = week.articles(week.main_events(day, day)).values()
    assert {each.time.astimezone().date() for each in of_day} == {day}

    (other, *_) = week.store.search.find("comet")
    beats = week.beats([other, *events])
    assert list(week.briefing("Mixed", beats).sections) == ["Energy", NO_BEAT]


def test_both_forms_have_the_publishers_text_the_other_sources_and_the_note_as_text(sieve):
    for feed in ("A", f"B {HOSTILE}"):
        told = entry(f"Basin {HOSTILE}", WEEK_END, f"The board met. {HOSTILE}")
        deliver(sieve, [replace(told, link=f"https://{feed[0].lower()}.example/(1)")], feed)
    lead, copy = sorted(sieve.store.search.find("basin"))
    sieve.mark([copy], note=f"# Ask\n\n{HOSTILE}")
    briefing = sieve.briefing(HOSTILE, {lead: "Harbour", copy: "Twice"})
    for html in (to_html(briefing), MarkdownIt().render(to_markdown(briefing))):
        page = lxml.html.document_fromstring(html).body
        assert " ".join(" ".join(page.itertext()).split()) == (
            f"{HOSTILE} Harbour Basin {HOSTILE} The board met. {HOSTILE} A · Also in B {HOSTILE} "
            f"Note: # Ask {HOSTILE}"
        )
        assert page.xpath("//@href") == ["https://a.example/(1)", "https://b.example/(1)"]
        assert not page.xpath("//img")
