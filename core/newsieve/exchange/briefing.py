"""Headed groups of stories for a person to read, as one HTML page, Markdown or plain text.

The page loads nothing, and its styles are inline, since mail apps drop style sheets.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from html import escape

from newsieve.exchange.formats import UNTITLED, escape_markdown, markdown_link, web_link
from newsieve.exchange.sharing import passed_on
from newsieve.store.articles import Article
from newsieve.store.feeds import Feed
from newsieve.store.store import Store
from newsieve.text.lines import one_line, shorten

SUMMARY_CHARACTERS = 240
SOURCE_CHARACTERS = 60
# Under a story, the rest are only counted.
SOURCES_NAMED = 5

_PAGE = (
    "max-width:40em;margin:0 auto;padding:16px;overflow-wrap:anywhere;"
    "font:16px/1.45 system-ui,-apple-system,Segoe UI,Roboto,sans-serif"
)
_HEADING = "margin:28px 0 0;padding-bottom:4px;border-bottom:1px solid #8886;font-size:15px"
_HEADLINE = "margin:18px 0 0;font-size:17px;line-height:1.3"
_NOTE = "margin:6px 0 0;padding-left:10px;border-left:3px solid #d9a400"
_SMALL = "margin:2px 0 0;font-size:14px;color:#727272"


@dataclass(frozen=True)
class Source:
    """A feed's title, and the address of its report."""

    name: str
    link: str | None


@dataclass(frozen=True)
class Story:
    """What a briefing says of one event. Each text is one line, in the publisher's words."""

    article: int
    headline: str
    summary: str
    source: Source
    others: tuple[Source, ...] = ()
    note: str = ""
    """The reader's own, which may have several lines."""


@dataclass(frozen=True)
class Briefing:
    """Stories under their headings, with a last line of Newsieve's own."""

    title: str
    sections: Mapping[str, Sequence[Story]]
    footer: str = ""


def stories(store: Store, leads: Iterable[int]) -> dict[int, Story]:
    """Return the story that each article leads, if it is stored, in the order asked for."""
    articles, feeds = store.articles.get(leads), store.feeds.by_id()
    reports = store.articles.by_story(each.story for each in articles.values())
    return {lead: story(each, reports[each.story], feeds) for lead, each in articles.items()}


def story(article: Article, reports: Iterable[Article], feeds: Mapping[int, Feed]) -> Story:
    """Return the story of a card: its article, among the other reports of the event."""
    lead, *rest = (passed_on(each, feeds[each.feed]) for each in (article, *reports))
    sources: dict[str, Source] = {}
    for each in (lead, *rest):
        name = shorten(feeds[each.feed].title, SOURCE_CHARACTERS)
        sources.setdefault(name, Source(name, web_link(each)))
    source, *others = sources.values()
    headline = one_line(lead.title) or UNTITLED
    summary = shorten(lead.document.text, SUMMARY_CHARACTERS)
    return Story(lead.id, headline, "" if summary == headline else summary, source, tuple(others))


def to_html(briefing: Briefing, *, for_mail: bool = False) -> str:
    """Return a page. A mail's plain part is made from its text, so there each link is text too."""
    blocks = [f'<h1 dir="auto" style="margin:0;font-size:22px">{_text(briefing.title)}</h1>']
    for heading, section in briefing.sections.items():
        blocks.append(f'<h2 dir="auto" style="{_HEADING}">{_text(heading)}</h2>')
        for each in section:
            blocks.append(_story_html(each))
            if for_mail and each.source.link:
                blocks.append(f'<p hidden style="display:none">{escape(each.source.link)}</p>')
    if briefing.footer:
        blocks.append(f'<p style="{_SMALL};margin-top:28px">{_text(briefing.footer)}</p>')
    return (
        '<!doctype html>\n<html><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{_text(briefing.title)}</title></head>\n"
        f'<body style="margin:0"><div style="{_PAGE}">\n'
        + "\n".join(blocks)
        + "\n</div></body></html>\n"
    )


def to_markdown(briefing: Briefing) -> str:
    blocks = [f"# {escape_markdown(briefing.title)}"]
    for heading, stories in briefing.sections.items():
        blocks += [f"## {escape_markdown(heading)}", *map(_story_markdown, stories)]
    return "\n\n".join(filter(None, [*blocks, escape_markdown(briefing.footer)])) + "\n"


def to_text(briefing: Briefing, literal: Callable[[str], str] = one_line) -> str:
    """Return headlines, sources and links, short enough for a chat, and with no title.

    ``literal`` writes a line so that it is not taken for markup.
    """
    blocks = []
    for heading, section in briefing.sections.items():
        blocks.append(f"■ {literal(heading)}")
        for each in section:
            source = each.source.name + (f" and {len(each.others)} more" if each.others else "")
            line = literal(f"{each.headline} ({source})")
            blocks.append(f"{line}\n{each.source.link or ''}".rstrip())
    return "\n\n".join(filter(None, [*blocks, briefing.footer]))


def other_sources_html(story: Story, most: int | None = None) -> str:
    """Return a sentence that links to a story's other sources, or to the first few."""
    return _also([_link(each.name, each.link) for each in story.others[:most]], story)


def _story_html(story: Story) -> str:
    headline = _link(story.headline, story.source.link, "color:#1a5fb4;text-decoration:none")
    sources = _text(story.source.name)
    if story.others:
        sources += f" · {other_sources_html(story, SOURCES_NAMED)}"
    lines = [f'<h3 dir="auto" style="{_HEADLINE}">{headline}</h3>']
    if story.summary:
        lines.append(f'<p dir="auto" style="margin:4px 0 0">{_text(story.summary)}</p>')
    lines.append(f'<p style="{_SMALL}">{sources}</p>')
    if story.note:
        note = "<br>".join(map(_text, story.note.splitlines()))
        lines.append(f'<p dir="auto" style="{_NOTE}"><b>Note:</b> {note}</p>')
    return "\n".join(lines)


def _story_markdown(story: Story) -> str:
    named = [markdown_link(each.name, each.link) for each in story.others[:SOURCES_NAMED]]
    sources = escape_markdown(story.source.name) + (f" · {_also(named, story)}" if named else "")
    note = "  \n> ".join(filter(None, map(escape_markdown, story.note.splitlines())))
    headline = f"### {markdown_link(story.headline, story.source.link)}"
    blocks = headline, escape_markdown(story.summary), sources, note and f"> **Note:** {note}"
    return "\n\n".join(filter(None, blocks))


def _also(named: Sequence[str], story: Story) -> str:
    rest = len(story.others) - len(named)
    return f"Also in {', '.join(named)}" + (f" and {rest} more" if rest else "")


def _link(text: str, address: str | None, style: str = "color:inherit") -> str:
    return (
        f'<a href="{escape(address)}" style="{style}">{_text(text)}</a>' if address else _text(text)
    )


def _text(text: str) -> str:
    return escape(one_line(text))
