"""Today's edition: its heading, its stories and its end."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

import streamlit as st

from newsieve.base.settings import RANGES
from newsieve.selection.editor import Contents
from newsieve.selection.items import ListItem
from newsieve.sieve import Sieve
from newsieve.store.editions import Edition
from newsieve_dashboard import wording
from newsieve_dashboard.ui import navigation, safe_text, state
from newsieve_dashboard.ui.components import article_list, question
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.read import controls, export


def show(context: PageContext) -> None:
    sieve, memory = context.sieve, state.session().read
    if not sieve.editor.has_subjects():
        controls.redirect(interest=str(context.interest.id))
        return
    contents, editions = sieve.editor.today(memory.edition), sieve.editor.editions()
    if contents is None:
        _wait(sieve, editions)
        return
    edition, lines = contents.edition, contents.lines
    memory.edition, title, is_latest = edition.id, _title(sieve, edition), edition == editions[0]
    is_superseded = sieve.editor.is_superseded(edition)
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        with st.container(width="stretch"):
            if is_superseded:
                st.button("Latest edition", "latest", type="primary", on_click=memory.close_edition)
            else:
                articles = wording.count(edition.articles, "article")
                safe_text.caption(f"Chosen from {articles} at {edition.made.astimezone():%H:%M}")
        _adjust(sieve, edition, editions)
        export.show(context, lambda: [*map(sieve.rank, context.interests)], title, lambda: lines)
    # The other lists have their guidance here, and the cards must keep their place in the page.
    st.container()
    article_list.show(
        sieve,
        [],
        f"{edition} {memory.fresh_starts}",
        lambda _: lines,
        bar=article_list.Bar(title, partial(_progress, sieve)),
        groups=_headings(context, contents),
        reasons=contents.reasons,
        of_picks=True,
    )
    with st.container():
        # A question needs the rankings, which ``_more`` waits for, and the edition does not.
        if is_latest and all(map(sieve.cached_ranking, context.interests)):
            rankings = list(map(sieve.rank, context.interests))
            question.show(sieve, sieve.question(rankings, edition.made))
    with st.container(horizontal_alignment="center", gap="xsmall", key="edition-end"):
        st.space("small")
        ending = "You are done" if lines else "Nothing new for your interests"
        st.subheader(ending, anchor=False, text_alignment="center")
        if is_latest:
            _more(context, contents)
        if is_superseded:
            st.button("Open the new edition", type="primary", on_click=memory.close_edition)


def _wait(sieve: Sieve, editions: Sequence[Edition]) -> None:
    st.subheader("Today's edition is being put together", anchor=False)
    st.write(
        "It opens by itself once your feeds have been fetched, and the reports of each event "
        "brought together. Picks and Everything already have what has arrived."
    )
    _activity(sieve)
    if earlier := next((each for each in editions if each.articles), None):
        opening = state.session().read.open_edition
        st.button(f"Open the edition of {_day(earlier)}", on_click=opening, args=[earlier.id])
    navigation.rerun_when(lambda: not sieve.editor.is_taking_in())


@st.fragment(run_every=1)
def _activity(sieve: Sieve) -> None:
    for activity in filter(None, (job.activity for job in sieve.jobs)):
        st.progress(min(activity.done / max(activity.total, 1), 1), activity.task)


def _title(sieve: Sieve, edition: Edition) -> str:
    is_todays = edition.made.astimezone().date() == sieve.clock().astimezone().date()
    return "Today's edition" if is_todays else f"The edition of {_day(edition)}"


def _day(edition: Edition) -> str:
    made = edition.made.astimezone()
    return f"{made:%a} {made.day} {made:%b}"


def _progress(sieve: Sieve, lines: Sequence[ListItem]) -> str:
    left = len(sieve.untouched(lines))
    return f"{left} of {len(lines)} to go" if left else "nothing left"


def _headings(context: PageContext, contents: Contents) -> dict[int, str]:
    """Return the heading of each run of stories, by its first article."""
    names = {interest.id: interest.name for interest in context.interests}

    def heading(line: ListItem) -> tuple[str, int]:
        return contents.reasons[line].heading or names.get(line.interest, ""), line.part

    return {
        next(run).article: f"{name}{', continued' if part else ''}"
        for (name, part), run in groupby(contents.lines, heading)
    }


def _adjust(sieve: Sieve, edition: Edition, editions: Sequence[Edition]) -> None:
    memory, key = state.session().read, f"past-edition-{edition.id}"

    def choose_again() -> None:
        sieve.editor.choose_again(edition)
        memory.fresh_starts += 1

    def resize() -> None:
        sieve.prefer(edition_size=state.widget("edition-size"))
        choose_again()

    earlier = st.popover("Earlier", icon=":material/history:", key="earlier", on_change="rerun")
    if earlier.open:
        dates = {each.id: wording.day_and_time(each.made) for each in editions}
        earlier.radio(
            "Open the edition of",
            dates,
            list(dates).index(edition.id),
            format_func=dates.__getitem__,
            key=key,
            on_change=lambda: memory.open_edition(state.widget(key)),
        )
    if edition != editions[0]:
        return
    popover = st.popover("Adjust", icon=":material/tune:", key="adjust-edition", on_change="rerun")
    if not popover.open:
        return
    with popover:
        least, most = map(int, RANGES["edition_size"])
        size = sieve.preferences().edition_size
        st.slider(
            "Stories in an edition", least, most, size, 5, key="edition-size", on_change=resize
        )
        st.button("Choose again", icon=":material/refresh:", on_click=choose_again)
        st.caption(
            "It replaces the stories that you have not touched, going by your latest ticks. "
            "To mute words or feeds, open an interest."
        )


def _more(context: PageContext, contents: Contents) -> None:
    """Say how many wanted stories had no place, and offer the next of them."""
    sieve = context.sieve
    rankings = [ranking for each in context.interests if (ranking := sieve.cached_ranking(each))]
    if len(rankings) < len(context.interests):
        st.caption("Looking for more…", text_alignment="center")
        navigation.rerun_when(lambda: all(map(sieve.cached_ranking, sieve.interests())))
        return
    left = sieve.editor.left_out(contents.edition, rankings)
    total = wording.count(left.total(), "smaller story", "smaller stories")
    counts = ", ".join(f"{left[x.id]:,} on {x.name}" for x in context.interests if left[x.id])
    text = f"{total} had no place or came later: {counts}." if left else "Nothing was left out."
    safe_text.caption(text, centred=True)
    if more := min(left.total(), sieve.preferences().edition_size):
        part = max((line.part for line in contents.lines), default=0) + 1
        arguments = contents.edition, part
        st.button(f"{more} more", f"more-{part}", on_click=sieve.editor.extend, args=arguments)
