"""Dates in any common layout, zone or language. An uncertain date is None, and never a guess."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from email.utils import parsedate

from newsieve.collect.feeds.zones import read_zone

# Earlier dates are what software writes for "none": the years 1, 1900, 1970 and 1980.
EARLIEST = datetime(1990, 1, 1, tzinfo=UTC)
MAX_AHEAD = timedelta(days=1)

_MAX_LENGTH = 100
_TIMESTAMP = re.compile(r"(\d{10})(?:\d{3}|\.\d+)?")
_ISO = re.compile(r"\d{4}-?\d\d-?\d\d(?:[Tt ]\d\d[\d:.,]*)?")
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
# Nearly every RSS date. The general way takes several times as long to read it.
_USUAL = re.compile(
    r"[A-Z][a-z]{2}, (\d\d?) ([A-Z][a-z]{2}) (20\d\d) (\d\d):(\d\d):(\d\d) ([+-]\d{4}|[A-Z]{3})"
)
_RFC_822 = re.compile(r"(?:[^\d,]+, ?)?(\d\d?[ -][A-Za-z]+[ -](?:19|20)?\d\d \d\d?(?::\d\d){1,2})")
_DOTTED_CLOCK = re.compile(r"(?<= )\d\d?(?:\.\d\d){1,2}(?= |$)(?!.*:\d\d)")
_CLOCK = (
    r"(?<![\d+:])\d\d?(?:[:h時时点시] ?\d\d?[分분]?(?::? ?\d\d[秒초]|:\d\d)?|(?= ?[ap]\.?m\b))"
    r"(?: ?[ap]\.?m\b\.?| Uhr| hr?s?\b)?|(?<=\dT)\d{2,6}"
)
_FRACTION = re.compile(r"(?<=:\d\d:\d\d)[.,]\d+")
# The day or the year may follow the zone: "10:30 CET, 4 March 2025", "Mar 4 10:30 CET 2025".
_ZONED = re.compile(rf"(.*?(?:{_CLOCK}))(.*?)((?:, | \d\d?[ ./])[^:]*\d{{4}}| [12]\d{{3}}|)", re.I)
_COMMENT = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_NUMERIC_DAY = re.compile(r"(?<![\d:])(\d{1,4})([ ./,-]+)(\d\d?)[ ./,-]+(\d{1,4})(?![\d:])")
# Not all that dateparser knows, since each added language makes more short words ambiguous.
# Punjabi and Thai are left out because it drops their vowel signs, and so confuses months.
_LANGUAGES = (
    "en af ar be bg bn bs ca cs cy da de el es et eu fa fi fr ga gl gu he hi hr hu hy id is it ja "
    "ka kk kn ko lt lv mk ml mr ms nb nl nn pl pt ro ru sk sl sq sr sr-Latn sv sw ta te tl tr "
    "uk ur vi zh"
)
# These name one month in Polish or Czech, and the month before it in Croatian.
_AMBIGUOUS_MONTH = re.compile(r"\b(?:lip|srp|lis|listopad[au]?)\b", re.I)


def first_date(written: Iterable[str], now: datetime) -> datetime | None:
    """Return the first of some dates that can be read."""
    for each in written:
        if moment := read_date(each, now):
            return moment
    return None


def read_date(written: str, now: datetime) -> datetime | None:
    """Return the moment in UTC. No zone is taken as UTC, and no time as midnight."""
    text = " ".join(unicodedata.normalize("NFKC", written).replace("−", "-").split())
    with suppress(ValueError, OverflowError):
        moment = _read_moment(text) if 0 < len(text) <= _MAX_LENGTH else None
        if moment and EARLIEST <= moment <= now + MAX_AHEAD:
            return moment.astimezone(UTC).replace(microsecond=0)
    return None


def _read_moment(text: str) -> datetime | None:
    if (usual := _USUAL.fullmatch(text)) and usual[2] in _MONTHS:
        year, day, hour, minute, second = map(int, usual.group(3, 1, 4, 5, 6))
        month, zone = _MONTHS.index(usual[2]) + 1, read_zone(usual[7])
        return datetime(year, month, day, hour, minute, second, tzinfo=zone) if zone else None
    if stamp := _TIMESTAMP.fullmatch(text):
        return datetime.fromtimestamp(int(stamp[1]), UTC)
    text = _DOTTED_CLOCK.sub(lambda clock: clock[0].replace(".", ":"), _FRACTION.sub("", text))
    # The zone is read apart, since the libraries pick one meaning of "IST" or ignore it.
    parts = _ZONED.fullmatch(text)
    text, after = (parts[1] + parts[3], parts[2]) if parts else (text, "")
    # In "+0100 (CET)" the brackets are a comment, and in "(CET)" they are all there is.
    zone = read_zone(_COMMENT.sub("", after).strip(" .,") or after.strip("()[] .,") or "UTC")
    local = zone and _read_local(_NUMERIC_DAY.sub(_iso_day, text))
    return local.replace(tzinfo=zone) if local and not local.tzinfo else None


def _iso_day(written: re.Match[str]) -> str:
    """Return the one day that numbers such as 13/03/2025 can mean. Raises ValueError otherwise."""
    first, second, third = map(int, written.group(1, 3, 4))
    if len(written[1]) == 4:
        return date(first, second, third).isoformat()
    # With dots, the day comes first. With slashes or dashes, 04/03 could be either.
    orders = [(second, first)] if "." in written[2] else [(second, first), (first, second)]
    days = {date(third, month, day) for month, day in orders if month <= 12}
    # Feeds often get the weekday wrong, so it is used only to choose between two days.
    [day] = [day for day in days if len(days) == 1 or written.string.startswith(day.ctime()[:3])]
    return day.isoformat()


def _read_local(text: str) -> datetime | None:
    """Return the date and time of a text that has no zone."""
    if len(text) == 14 and text.isdecimal():
        text = f"{text[:8]}T{text[8:]}"
    if _ISO.fullmatch(text):
        return datetime.fromisoformat(text)
    usual = _RFC_822.fullmatch(text)
    if usual and (fields := parsedate(usual[1].replace("-", " "))):
        return datetime(*fields[:6])  # noqa: DTZ001
    # Few feeds need dateparser, and it is slow to load.
    from dateparser import parse

    settings = {"STRICT_PARSING": True, "PARSERS": ["absolute-time"]}
    moment = parse(text, languages=_LANGUAGES.split(), settings=settings)
    if moment is None or _AMBIGUOUS_MONTH.search(text):
        return None
    # Even when strict, it drops a number that it cannot place, and makes a year of any other.
    numbers = set(map(int, re.findall(r"\d+", text)))
    placed = {*moment.timetuple()[:6], moment.hour % 12 or 12}
    return moment if moment.year in numbers and numbers <= placed else None
