"""A thread: how its coverage rose and fell, and a timeline of its events."""

from collections.abc import Mapping
from datetime import date
from itertools import groupby

import streamlit as st

from newsieve.research.threads import Event, Timeline
from newsieve.selection.items import ListItem
from newsieve_dashboard import wording
from newsieve_dashboard.ui import safe_text, state
from newsieve_dashboard.ui.components import article_list
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.read import brief

# The chart's columns need room for their dates on a phone.
DAYS_CHARTED = 10
TALLEST_BAR_PIXELS = 44


def show(context: PageContext, article: int) -> None:
    sieve = context.sieve
    timeline = sieve.timeline(article)
    # What arrived after the look before this one is marked as new, until the reader leaves.
    seen = state.remember("seen", article, lambda: sieve.look_at_thread(article))
    title = timeline.article.document.title
    safe_text.heading(title)
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        _follow(context, timeline)
        lone = len(timeline.events) - len(timeline.main_events)
        everything = lone and st.toggle(f"{lone:,} lone reports", key=f"lone-{article}")
        events = timeline.events if everything else timeline.main_events
        days = {each.lead.id: wording.day(each.day) for each in events}
        brief.show_button(context, title, lambda: dict(reversed(days.items())))
    st.html(_chart(timeline.reports))
    new = [each for each in events if seen is not None and each.first > seen]
    beats, ids = sieve.beats(days), {x.name: x.id for x in context.interests}
    lines = [
        ListItem(x.lead.id, x.lead.story, ids.get(beats.get(x.lead.id, ""), context.interest.id))
        for x in events
    ]
    told = wording.count(len(events), "event") + (f", {len(new):,} new" if new else "")
    article_list.show(
        sieve,
        list(map(sieve.rank, context.interests)),
        f"thread {article} {[line.story for line in lines]}",
        lambda _: lines,
        bar=article_list.Bar("Thread", lambda _: told),
        groups={next(run): day for day, run in groupby(days, days.__getitem__)},
        timeline={each.lead.id: _line(each, each in new) for each in events},
    )


def _line(event: Event, is_new: bool) -> dict[str, str | None]:
    return {
        "badge": "New" if is_new else None,
        "also": f"{event.publishers} publishers" if event.publishers > 1 else None,
        "age": f"{event.time.astimezone():%H:%M}",
    }


def _follow(context: PageContext, timeline: Timeline) -> None:
    if timeline.quiet:
        st.caption("This story has gone quiet.", width="content")
        return
    st.button(
        "Stop following" if timeline.followed else "Follow",
        icon=":material/timeline:",
        type="secondary" if timeline.followed else "primary",
        on_click=lambda: context.sieve.watch(timeline.article.id, on=not timeline.followed),
    )


def _chart(reports: Mapping[date, int]) -> str:
    """Return a bar for each of the last days, with the number of its reports."""
    days = list(reports.items())[-DAYS_CHARTED:]
    most = max(number for _, number in days)
    bars = "".join(
        f'<li><b>{number:,}</b><i style="height:{TALLEST_BAR_PIXELS * number / most:.0f}px"></i>'
        f"{day.day} {day:%b}</li>"
        for day, number in days
    )
    return (
        f'<figure class="coverage"><ol>{bars}</ol><figcaption>Reports a day</figcaption></figure>'
    )
