"""Time zones as feeds write them."""

import re
from contextlib import suppress
from datetime import timedelta, timezone, tzinfo
from functools import lru_cache
from zoneinfo import ZoneInfo

# Hours east of UTC. Names with rival meanings, such as IST and AST, are left out on purpose.
# The North American names are those of RFC 822, which RSS prescribes.
_NAMES_BY_OFFSET = {
    -10: "HST",
    -9: "AKST",
    -8: "PST AKDT",
    -7: "MST PDT",
    -6: "CST MDT",
    -5: "EST CDT COT PET",
    -4: "EDT CLT VET BOT",
    -3.5: "NST",
    -3: "ADT ART BRT CLST UYT",
    -2.5: "NDT",
    -2: "BRST",
    0: "Z UT UTC GMT WET 0000",
    1: "BST CET MET MEZ WAT WEST",
    2: "CEST CEDT MEST MESZ EET CAT SAST",
    3: "EEST EAT IDT MSK МСК TRT",
    3.5: "IRST",
    5: "PKT",
    5.75: "NPT",
    7: "ICT WIB",
    8: "AWST HKT MYT PHT SGT WITA",
    9: "JST KST WIT",
    9.5: "ACST",
    10: "AEST",
    10.5: "ACDT",
    11: "AEDT",
    12: "NZST",
    13: "NZDT",
}
_OFFSETS = {name: hours for hours, names in _NAMES_BY_OFFSET.items() for name in names.split()}
_REGIONS = {
    "ET": "America/New_York",
    "CT": "America/Chicago",
    "MT": "America/Denver",
    "PT": "America/Los_Angeles",
}
_NUMERIC = re.compile(r"(?:[A-Z]{1,5} ?)?([+-])(\d\d?)(?::?([0-5]\d))?(?::00)?(?: ?[A-Z]{1,5})?")
# Only names whose initials are their abbreviation.
_SPELLED_OUT = re.compile(
    r"(?:(?:EASTERN|CENTRAL|MOUNTAIN|PACIFIC)(?: STANDARD| DAYLIGHT)?|GREENWICH MEAN"
    r"|BRITISH SUMMER|(?:EASTERN|CENTRAL|WESTERN) EUROPEAN(?: SUMMER)?) TIME"
)
_REGION = re.compile(r"[A-Za-z]+(?:/[A-Za-z_-]+){1,2}")
_WIDEST_OFFSET = timedelta(hours=14)


@lru_cache(64)
def read_zone(written: str) -> tzinfo | None:
    """Return the zone meant by an offset, an abbreviation or a region, or None if in doubt."""
    name = written.upper()
    if _SPELLED_OUT.fullmatch(name):
        name = "".join(word[0] for word in name.split())
    if numeric := _NUMERIC.fullmatch(name):
        sign, hours, minutes = numeric.groups()
        offset = timedelta(hours=int(hours), minutes=int(minutes or 0))
        return timezone(offset if sign == "+" else -offset) if offset <= _WIDEST_OFFSET else None
    if name in _OFFSETS:
        return timezone(timedelta(hours=_OFFSETS[name]))
    if name in _REGIONS or _REGION.fullmatch(written):
        with suppress(KeyError, ValueError, OSError):
            return ZoneInfo(_REGIONS.get(name, written))
    return None
