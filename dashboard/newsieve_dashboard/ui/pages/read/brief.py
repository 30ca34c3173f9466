"""A briefing of the list on screen, of chosen stories or of some days, in a dialog."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from itertools import islice

import streamlit as st

from newsieve.exchange.briefing import Briefing, to_html, to_markdown
from newsieve_dashboard import wording
from newsieve_dashboard.ui import dialogs
from newsieve_dashboard.ui.components import assets
from newsieve_dashboard.ui.context import PageContext

# Returns the heading of each article of a list, in its order.
Listed = Callable[[], Mapping[int, str]]

SOURCES = LIST, CHOSEN, DAYS = "This list", "Chosen stories", "A span of days"
MOST_STORIES = 50
MOST_OFFERED = 300
# Stories are scored, and so have a beat, for two weeks.
LONGEST_SPAN = timedelta(days=13)
WEEK = timedelta(days=6)


def show_button(context: PageContext, title: str, listed: Listed, *, week: bool = False) -> None:
    """Draw the button, and beside it one for the ``week`` on the chosen beat."""
    opening = partial(dialogs.open, context, _dialog, title, listed)
    if week:
        icon = ":material/date_range:"
        st.button("The week on this beat", "week", icon=icon, on_click=opening, args=[DAYS])
    st.button("Brief", "brief", icon=":material/description:", on_click=opening, args=[LIST])


@st.dialog("Briefing", width="medium", on_dismiss=dialogs.close)
def _dialog(context: PageContext, title: str, listed: Listed, first: str) -> None:
    place = SOURCES.index(first)
    source = st.radio("Of", SOURCES, place, horizontal=True, label_visibility="collapsed")
    if source == DAYS:
        briefing = _of_days(context)
    else:
        briefing = _of_list(context, title, listed(), is_chosen=source == CHOSEN)
    if not briefing.sections:
        st.caption("Choose some stories." if source == CHOSEN else "There is nothing to tell.")
        return
    html, markdown = to_html(briefing), to_markdown(briefing)
    with st.container(horizontal=True, gap="xsmall"):
        with st.container(width=88):
            assets.draw("copy_button", {"html": html, "text": markdown})
        for label, text, name in (("Markdown", markdown, "md"), ("HTML", html, "html")):
            icon = ":material/download:"
            st.download_button(label, text, f"briefing.{name}", icon=icon, on_click="ignore")
    # A click in the preview would take the tab away from the dashboard.
    st.html(f'<div class="briefing" inert>{html.partition("</head>")[2]}</div>')


def _of_list(
    context: PageContext, title: str, headings: Mapping[int, str], *, is_chosen: bool
) -> Briefing:
    told, footer = list(islice(headings, MOST_STORIES)), ""
    if is_chosen:
        articles = context.sieve.articles(islice(headings, MOST_OFFERED))
        titles = {article.id: article.document.title for article in articles.values()}
        told = st.multiselect("Stories of this list", titles, None, titles.__getitem__, "chosen")
    elif len(headings) > MOST_STORIES:
        footer = f"These are the first {MOST_STORIES} of {len(headings):,} stories."
    briefing = context.sieve.briefing(title, {article: headings[article] for article in told})
    return replace(briefing, footer=footer)


def _of_days(context: PageContext) -> Briefing:
    window, _ = context.sieve.windows(context.settings, 0)
    newest: date = (window.until if window else context.sieve.clock()).astimezone().date()
    span = st.date_input("Days", (newest - WEEK, newest), newest - LONGEST_SPAN, newest)
    if not span:
        return Briefing("", {})
    first, last = span[0], span[-1]
    beat = None if context.combined else context.interest
    days = " to ".join(map(wording.day, dict.fromkeys((first, last))))
    title = f"{beat.name if beat else 'The main events'}, {days}"
    events = context.sieve.main_events(first, last, beat.id if beat else None)
    return context.sieve.briefing(title, events)
