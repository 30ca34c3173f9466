from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from newsieve.collect.feeds.dates import EARLIEST, read_date

NOW = datetime(2026, 1, 1, tzinfo=UTC)
MOMENT = datetime(2025, 3, 4, 9, 30, tzinfo=UTC)

LAYOUTS = [
    "Tue, 4 Mar 25 09:30 GMT",
    "Fri, 04 Mar 2025 09:30:00 +0000",
    "Tues, 04 March 2025 09:30:00 UT",
    "Tue,04 Mar 2025 09:30:00 -0000",
    "  Tue, 04 Mar 2025\n 09:30:00  Z ",
    "TUE, 04 MAR 2025 09:30:00 gmt",
    "Tuesday, 04-Mar-25 09:30:00 GMT",
    "Tue Mar  4 09:30:00 2025",
    "Tue Mar 04 10:30:00 CET 2025",
    "Tue Mar 04 04:30:00 -0500 2025",
    "Tue Mar 04 2025 10:30:00 GMT+0100 (Central European Standard Time)",
    "Tuesday, March 4th, 2025 at 4:30am EST",
    "March 4, 2025, 1:30 a.m. PST",
    "Mar 4, 2025 6:30:00 PM JST",
    "Mar 4, 2025 3 PM +05:30",
    "Tuesday, March 4, 2025 - 09:30",
    "09:30, 4 March 2025",
    "10:30 CET, 4 March 2025",
    "Tue, 04/03/2025 - 09:30",
    "Tue, 03/04/2025 - 09:30",
    "04.03.2025 10:30 +0100",
    "4.3.2025 09.30",
    "2025/03/04 09:30:00",
    "2025-3-4 9:30",
    "2025-03-04T09:30:00.1234567Z",
    "2025-03-04t09:30:00z",
    "2025-03-04T10:30+01",
    "2025-03-04T10:30:00 +01:00",
    "2025-03-04T10:30:00+01:00[Europe/Paris]",
    "2025-03-04 10:30:00 +0100 CET",
    "2025-03-04 09:30:00 UTC",
    "2025-03-04T09:30:00,123456Z",
    "04.03.2025T09:30:00",
    "20250304T093000Z",
    "20250304093000",
    "1741080600",
    "1741080600000",
    "Tue, 04 Mar 2025 09:30:00.000 +0000",
    "Tue, 04 Mar 2025T09:30:00Z",
]
ZONES = [
    "10:30:00 MEZ",
    "10:30:00 BST",
    "12:30:00 MSK",
    "17:30:00 SGT",
    "22:30:00 NZDT",
    "06:30:00 BRT",
    "03:30:00 CST",
    "04:30:00 ET",
    "10:30:00 Europe/Berlin",
    "10:30:00 (CET)",
    "10:30:00 +0100 (CET)",
    "15:00:00 +0530 IST",
    "15:00:00 UTC+5:30",
    "15:00:00 +530",
    "17:30:00 GMT+8",
    "17:30:00 GMT +0800",
    "04:30:00 −0500",
    "09:30:00 0000",
    "04:30:00 Eastern Standard Time",
    "10:30:00 Central European Time",
]
LANGUAGES = [
    "mar., 04 mars 2025 10:30:00 +0100",
    "mar, 04 mar 2025 10:30:00 +0100",
    "mardi 4 mars 2025 à 10h30 CET",
    "Dienstag, 4. März 2025 um 10:30 Uhr MEZ",
    "Di, 04 Mrz 2025 10:30:00 +0100",
    "martes, 4 de marzo de 2025, 10:30 +0100",
    "Ter, 04 Mar 2025 06:30:00 -0300",
    "terça-feira, 4 de março de 2025 06:30 BRT",
    "di, 04 mrt 2025 10:30:00 +0100",
    "wt., 04 marca 2025 10:30:00 +0100",
    "Вт, 04 мар 2025 12:30:00 +0300",
    "4 марта 2025 г., 12:30 МСК",
    "4 березня 2025 11:30 +0200",
    "4. března 2025 10:30 +0100",
    "Sal, 04 Mart 2025 12:30:00 +0300",
    "Τρί, 04 Μαρ 2025 11:30:00 +0200",
    "Selasa, 04 Maret 2025 16:30 WIB",
    "4. maaliskuuta 2025 11:30 EET",
    "2025. március 4. 10:30 CET",
    "الثلاثاء، ٤ مارس ٢٠٢٥ ١١:٣٠ +0200",
    "4 मार्च 2025 15:00 +0530",
    "2025年3月4日 18時30分 JST",
    "2025年03月04日(火) 18:30 +0900",
    "2025年3月4日 下午5:30 +0800",
    "2025년 3월 4일 오후 6:30 KST",
    "星期二, 04 三月 2025 17:30:00 +0800",
    "火, 04 3月 2025 18:30:00 +0900",
    "화, 04 3월 2025 18:30:00 +0900",
    "Thứ ba, 04 Tháng 3 2025 16:30:00 +0700",
]


@pytest.mark.parametrize("written", LAYOUTS + LANGUAGES)
def test_layouts_and_languages(written):
    assert read_date(written, NOW) == MOMENT


@pytest.mark.parametrize("clock", ZONES)
def test_zones(clock):
    assert read_date(f"Tue, 04 Mar 2025 {clock}", NOW) == MOMENT


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("2025-03-04", "2025-03-04T00:00Z"),
        ("4 March 2025", "2025-03-04T00:00Z"),
        ("13/03/2025", "2025-03-13T00:00Z"),
        ("03/13/2025 12:05 AM", "2025-03-13T00:05Z"),
        ("03/03/2025 12:05 PM", "2025-03-03T12:05Z"),
        ("Tue, 01 Jul 2025 05:30:00 ET", "2025-07-01T09:30Z"),
        ("mar, 04 nov 2025 09:30:00 +0000", "2025-11-04T09:30Z"),
        ("mar., 05 août 2025 09:30:00 +0000", "2025-08-05T09:30Z"),
        ("mar, 07 gen 2025 09:30:00 +0000", "2025-01-07T09:30Z"),
        ("Sáb, 04 Out 2025 09:30:00 +0000", "2025-10-04T09:30Z"),
        ("1er juil. 2025", "2025-07-01T00:00Z"),
        ("Fri, 02 Jan 2026 00:00:00 GMT", "2026-01-02T00:00Z"),
    ],
)
def test_other_days(written, expected):
    assert read_date(written, NOW) == datetime.fromisoformat(expected)


@pytest.mark.parametrize(
    "written",
    [
        "04/03/2025 09:30",
        "04-03-2025",
        "04/03/25",
        "04/03/2025T09:30:00Z",
        "04,03,2025",
        "Di, 04/03/2025 - 09:30",
        "2025/13/04",
        "4-6 March 2025",
        "Tue, 04 Mar 2025 09:30:00 IST",
        "Tue, 04 Mar 2025 09:30:00 XYZ",
        "Tue, 04 Mar 2025 09:30:00 +9900",
        "Tue, 04 Mar 2025 09:30:00 Nowhere/Town",
        "4 listopada 2025",  # November in Polish and October in Croatian.
        "4 lip 2025",
        "31 Feb 2025 09:30:00 GMT",
        "04 Mar 2025 29:30:00 GMT",
        "March 2025",
        "4 March",
        "4 March 09.30",
        "mars 2025 09:30",
        "2025",
        "09:30",
        "yesterday",
        "2 hours ago",
        "0",
        "0000-00-00 00:00:00",
        "Mon, 01 Jan 0001 00:00:00 +0000",
        "0001-01-01T00:00:00+01:00",
        "Wed, 31 Dec 1969 19:00:00 -0500",
        "Mon, 30 Nov -0001 00:00:00 +0000",
        "9999-12-31T23:59:59-12:00",
        "Fri, 02 Jan 2026 00:00:01 GMT",
    ],
)
def test_what_is_ambiguous_partial_or_implausible_is_unknown(written):
    assert read_date(written, NOW) is None


@pytest.mark.parametrize(
    "written",
    [
        "2025-03-04EST04:30:00",
        "Tue, 04 Mar 2025 24:00:00 GMT",
        "09:30 Tue, 4 March 2025",
        "Mar 4, 25 9:30 AM",
        "2 ਜੂਨ 2025",  # June, which dateparser takes for January.
        "4 มีค 2025",  # March, likewise.
        "4 de marzo de 2025 3:30 p. m.",
    ],
)
def test_a_rare_layout_is_unknown_rather_than_misread(written):
    assert read_date(written, NOW) is None


@settings(deadline=None)  # The first foreign date loads the languages.
@given(st.lists(st.sampled_from(" ".join(LAYOUTS + LANGUAGES).split()) | st.text(max_size=3)))
def test_any_text_gives_a_plausible_moment_or_none(words):
    moment = read_date(" ".join(words), NOW)
    assert moment is None or EARLIEST <= moment <= NOW + timedelta(days=1)
