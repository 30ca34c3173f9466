from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from newsieve.collect.feeds.identity import fingerprint, match
from newsieve.collect.feeds.model import Entry

MONDAY = datetime(2025, 3, 3, 9, 30, tzinfo=UTC)
LATER = MONDAY + timedelta(hours=2)
TUESDAY = MONDAY + timedelta(days=1)
SITE = "https://example.org/"

BRIDGE = Entry("Bridge reopens today", "Traffic resumes.", SITE + "bridge", "1", MONDAY)
MARKET = Entry("Market moves", "Stalls go east.", SITE + "market", "2", TUESDAY)
FERRY = Entry("Ferry cancelled", "High winds.", SITE + "ferry", "3", TUESDAY + timedelta(days=1))


def poll_in_turn(*documents):
    """For the last document, the number under which each entry is stored."""
    known = {}
    for entries in documents:
        numbers = []
        for found in match(entries, dict(known)):
            numbers.append(len(known) if found.known_id is None else found.known_id)
            known[numbers[-1]] = found.fingerprint.pack()
    return numbers


def changed(entries, **fields):
    return [replace(entry, **fields) for entry in entries]


EDITS = {
    "text": {"text": "Traffic resumes at noon."},
    "headline": {"title": "Drivers cheer"},
    "headline and its slug": {"title": "Drivers cheer", "link": SITE + "cheer"},
    "headline, slug and text": {"title": "Drivers cheer", "link": SITE + "cheer", "text": "Go."},
    "date": {"published": TUESDAY},
    "date removed": {"published": None},
    "date and text": {"published": LATER, "text": "More."},
    "everything, a little": {
        "title": "Bridge reopens at noon",
        "link": SITE + "noon",
        "text": "More.",
        "published": LATER,
    },
    "guid": {"guid": "new"},
    "guid removed": {"guid": None},
    "guid and date": {"guid": "new", "published": TUESDAY},
    "guid and text": {"guid": "new", "text": "More."},
    "guid and headline": {"guid": "new", "title": "Bridge reopens at noon"},
    "scheme and www": {"link": "http://www.example.org/bridge/", "text": "More."},
    "reissued": {"link": SITE + "again", "guid": "new", "published": LATER},
    "domain": {"link": "https://example.net/bridge", "guid": "new"},
}


@pytest.mark.parametrize("others", [[], [MARKET]], ids=["alone", "among others"])
@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_is_the_same_article(edit, others):
    edited = replace(BRIDGE, **EDITS[edit])
    assert poll_in_turn([BRIDGE, *others], [edited, *others])[0] == 0
    assert fingerprint(edited) != fingerprint(BRIDGE)


@pytest.mark.parametrize("others", [[], [MARKET]], ids=["alone", "among others"])
@pytest.mark.parametrize(
    "edit", ["text", "headline", "date", "date and text", "domain", "reissued"]
)
def test_an_edit_without_a_guid_is_the_same_article(edit, others):
    before, after = [BRIDGE, *others], [replace(BRIDGE, **EDITS[edit]), *others]
    assert poll_in_turn(changed(before, guid=None), changed(after, guid=None))[0] == 0


def test_a_revision_under_a_new_guid_keeps_its_link_and_text():
    revised = replace(BRIDGE, guid="1#2", title="Bridge reopens now", published=LATER)
    assert poll_in_turn([BRIDGE, MARKET], [revised, MARKET]) == [0, 1]


def test_a_repeat_is_no_reissue_beside_its_original_a_day_later_or_without_a_text():
    again = replace(BRIDGE, **EDITS["reissued"])
    assert poll_in_turn([BRIDGE, MARKET], [again, BRIDGE, MARKET]) == [2, 0, 1]
    assert poll_in_turn([BRIDGE, MARKET], [replace(again, published=TUESDAY), MARKET]) == [2, 1]
    assert poll_in_turn(changed([BRIDGE, MARKET], text=""), changed([again], text="")) == [2]


def test_html_author_and_comments_are_no_part_of_a_fingerprint():
    fuller = replace(BRIDGE, html="<b>Traffic</b> resumes.", author="Ann", comments=SITE)
    assert fingerprint(fuller) == fingerprint(BRIDGE)


def test_a_live_page_may_be_rewritten_entirely():
    rewritten = replace(FERRY, guid=BRIDGE.guid, link=BRIDGE.link, published=LATER)
    assert poll_in_turn([BRIDGE, MARKET], [rewritten, MARKET]) == [0, 1]


def test_another_days_post_at_the_same_address_overwrites_nothing():
    today = replace(FERRY, guid=BRIDGE.guid, link=BRIDGE.link)
    assert poll_in_turn([BRIDGE, MARKET], [today, MARKET]) == [2, 1]
    assert poll_in_turn([BRIDGE, MARKET], [today, MARKET], [today, MARKET]) == [2, 1]


LABELS = {
    "shared guid": {"guid": "post"},
    "shared link": {"link": SITE, "guid": None},
    "shared link, own guids": {"link": SITE},
    "both shared": {"guid": "post", "link": SITE},
    "neither": {"guid": None, "link": None},
}


@pytest.mark.parametrize("dates", [{}, {"published": None}], ids=["dated", "undated"])
@pytest.mark.parametrize("labels", LABELS)
def test_a_rolling_feed_with_useless_labels(labels, dates):
    a, b, c = changed([BRIDGE, MARKET, FERRY], **LABELS[labels], **dates)
    assert poll_in_turn([b, a], [c, b]) == [2, 0]
    assert poll_in_turn([a], [b], [c]) == [2]
    assert poll_in_turn([a], [b], [c], [a, b, c]) == [0, 1, 2]


@pytest.mark.parametrize("labels", LABELS)
def test_an_edit_in_a_feed_with_useless_labels(labels):
    a, b = changed([BRIDGE, MARKET], **LABELS[labels])
    for edit in ({"text": "More."}, {"title": "Bridge reopens at noon"}, {"published": LATER}):
        assert poll_in_turn([a, b], [replace(a, **edit), b]) == [0, 1]


@pytest.mark.parametrize("labels", LABELS)
def test_a_headline_that_recurs_each_day(labels):
    days = [
        replace(entry, title="Morning briefing", text="Read it here.", **LABELS[labels])
        for entry in (BRIDGE, MARKET, FERRY)
    ]
    assert poll_in_turn(days) == [0, 1, 2]
    assert poll_in_turn(days[:2], days[1:]) == [1, 2]


def test_a_reused_guid_does_not_overwrite_its_old_article():
    assert poll_in_turn([BRIDGE, MARKET], [replace(FERRY, guid="1"), MARKET]) == [2, 1]


def test_guids_that_number_the_positions():
    def numbered(*entries):
        return [replace(e, guid=str(n), link=None) for n, e in enumerate(entries)]

    similar = replace(FERRY, title="Market moves again")
    assert poll_in_turn(numbered(MARKET, BRIDGE), numbered(similar, MARKET)) == [2, 0]


def test_a_second_post_about_the_same_link():
    assert poll_in_turn([BRIDGE, MARKET], [replace(FERRY, link=BRIDGE.link), MARKET]) == [2, 1]


def test_a_feed_that_stamps_every_item_with_the_time_of_the_request():
    bare = changed([BRIDGE, MARKET], guid=None, link=None)
    assert poll_in_turn(changed(bare, published=MONDAY), changed(bare, published=TUESDAY)) == [0, 1]


def test_undated_items_whose_links_carry_a_new_session_each_time():
    def visit(n):
        bare = changed([BRIDGE, MARKET], guid=None, published=None)
        return [replace(entry, link=f"{entry.link}?s={n}") for entry in bare]

    assert poll_in_turn(visit(1), visit(2)) == [0, 1]


def test_repeats_inside_a_document_are_dropped():
    repeats = [BRIDGE, replace(BRIDGE, guid="9"), replace(BRIDGE, text="Older draft.")]
    assert [found.entry for found in match([BRIDGE, MARKET, *repeats], {})] == [BRIDGE, MARKET]


def test_the_stored_form_never_changes():
    assert fingerprint(BRIDGE).pack().hex() == (
        "b22248faa9e3013ef6fc42039fba377669b1a9ee0299ddbc9650251ec703e93d"
        "d2d9dc3b4b53a5840000000067c5769800020000000000200000000080000000"
    )


ENTRIES = st.builds(
    Entry,
    title=st.sampled_from(["One", "One more", "Two"]),
    text=st.sampled_from(["", "a", "b"]),
    link=st.sampled_from([None, SITE, SITE + "a"]),
    guid=st.sampled_from([None, "1", "2"]),
    published=st.sampled_from([None, MONDAY, LATER, TUESDAY]),
)


@given(st.lists(ENTRIES), st.lists(ENTRIES))
def test_entries_never_share_an_article_and_a_second_poll_adds_nothing(earlier, current):
    numbers = poll_in_turn(earlier, current)
    assert len(set(numbers)) == len(numbers)
    assert poll_in_turn(earlier, current, current) == numbers
