"""A stream as Google Reader's Atom, which is how Newsboat's FeedHQ mode reads one."""

from datetime import UTC, datetime
from xml.etree.ElementTree import Element, SubElement, tostring

from starlette.responses import Response

from newsieve.collect.feeds.characters import printable
from newsieve_dashboard.server.reader_api import streams
from newsieve_dashboard.server.reader_api.call import READ, STATE, Call

_SCHEME = "http://www.google.com/reader/"


def stream(call: Call) -> Response:
    contents = streams.contents(call)
    feed = Element("feed", xmlns="http://www.w3.org/2005/Atom")
    SubElement(feed, "id").text = f"tag:google.com,2005:reader/{contents['id']}"
    SubElement(feed, "title").text = "Newsieve"
    SubElement(feed, "updated").text = _date(contents["updated"])
    for item in contents["items"]:
        entry = SubElement(feed, "entry")
        SubElement(entry, "id").text = item["id"]
        SubElement(entry, "title").text = item["title"]
        SubElement(entry, "updated").text = _date(item["published"])
        SubElement(SubElement(entry, "author"), "name").text = item["author"]
        SubElement(entry, "content", type="html").text = item["summary"]["content"]
        for link in item["alternate"]:
            SubElement(entry, "link", link, rel="alternate")
        # Newsboat keeps its own idea of what is read, unless a tag says otherwise.
        fresh = [] if READ in item["categories"] else [f"{STATE}fresh"]
        for tag in item["categories"] + fresh:
            SubElement(entry, "category", term=tag, scheme=_SCHEME, label=tag.removeprefix(STATE))
    return Response(printable(tostring(feed, "unicode")), media_type="application/atom+xml")


def _date(seconds: int) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat()
