"""Today's edition: its heading, its stories and its end."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

import streamlit as st

from newsieve.base.settings import RANGES
from newsieve.selection import edition as editions
from newsieve.selection import lists
from newsieve.selection.lists import ListItem
from newsieve.sieve import Sieve
from newsieve.store.editions import Edition
from newsieve_dashboard import wording
from newsieve_dashboard.ui import navigation, safe_text, state
from newsieve_dashboard.ui.components import article_list
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.read import controls, export


def show(context: PageContext) -> None:
    sieve = context.sieve
    if not editions.taught(sieve):
        controls.redirect(interest=str(context.interest.id))
        return
    edition = _open_edition(sieve)
    if edition is None:
        _wait(sieve)
        return
    contents = editions.contents(sieve, edition)
    title, lines = _title(sieve, edition), list(contents)
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        with st.container(width="stretch"):
            safe_text.caption(_provenance(edition))
        _adjust(sieve, edition)
        export.show(context, lambda: [*map(sieve.rank, context.interests)], title, lambda: lines)
    # The other lists have their guidance here, and the cards must keep their place in the page.
    st.container()
    article_list.show(
        sieve,
        [],
        f"edition {edition.id} {state.session().read.fresh_starts}",
        lambda _: lines,
        bar=article_list.Bar(title, partial(_progress, sieve)),
        groups=_groups(context, lines),
        reasons=contents,
    )
    _end(sieve, edition, lines)
    if editions.is_superseded(sieve, edition):
        close = state.session().read.close_edition
        st.button("Open the new edition", "next-edition", type="primary", on_click=close)


def _open_edition(sieve: Sieve) -> Edition | None:
    """Return the edition that this tab is reading, or else the latest, unless that has to wait."""
    memory = state.session().read
    if memory.edition and (edition := editions.find(sieve, memory.edition)):
        return edition
    if not memory.impatient and editions.should_wait(sieve):
        return None
    edition = editions.publish(sieve)
    memory.edition, memory.impatient = edition.id, False
    return edition


def _wait(sieve: Sieve) -> None:
    st.subheader("Today's edition is being put together", anchor=False)
    st.write("It opens by itself once your feeds have been fetched, and the new articles sorted.")
    st.button("Open it with what has arrived", on_click=state.session().read.stop_waiting)
    navigation.rerun_when(lambda: not editions.should_wait(sieve))


def _title(sieve: Sieve, edition: Edition) -> str:
    made = edition.made.astimezone()
    is_todays = made.date() == sieve.clock().astimezone().date()
    return "Today's edition" if is_todays else f"The edition of {made:%a} {made.day} {made:%b}"


def _provenance(edition: Edition) -> str:
    articles = wording.count(edition.articles, "article")
    return f"Chosen from {articles} at {edition.made.astimezone():%H:%M}"


def _progress(sieve: Sieve, lines: Sequence[ListItem]) -> str:
    left = len(lists.untouched(sieve, lines))
    return f"{left} of {len(lines)} to go" if left else "nothing left"


def _groups(context: PageContext, lines: Sequence[ListItem]) -> dict[int, str]:
    """Return the heading of each run of one interest's stories, by its first article."""
    names = {interest.id: interest.name for interest in context.interests}
    return {
        next(run).article: f"{names.get(interest, '')}{', continued' if part else ''}"
        for (part, interest), run in groupby(lines, lambda line: (line.part, line.interest))
    }


def _adjust(sieve: Sieve, edition: Edition) -> None:
    def choose_again() -> None:
        editions.choose_again(sieve, edition)
        state.session().read.fresh_starts += 1

    def resize() -> None:
        sieve.prefer(edition_size=state.widget("edition-size"))
        choose_again()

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


def _end(sieve: Sieve, edition: Edition, lines: Sequence[ListItem]) -> None:
    with st.container(horizontal_alignment="center", gap="xsmall", key="edition-end"):
        st.space("small")
        ending = "You are done" if lines else "Nothing new for your interests"
        st.subheader(ending, anchor=False, text_alignment="center")
        outlook = editions.outlook(sieve, edition)
        if outlook is None:
            st.caption("Looking for more…", text_alignment="center")
            navigation.rerun_when(lambda: all(map(sieve.at_hand, sieve.interests())))
            return
        arrived = wording.count(outlook.arrived, "pick has", "picks have")
        since = f"{arrived if outlook.arrived else 'No pick has'} arrived since this edition."
        st.caption(
            f"{since} What you passed over will not come back tomorrow.", text_alignment="center"
        )
        if more := min(outlook.spare, sieve.preferences().edition_size):
            part = max((line.part for line in lines), default=0) + 1
            arguments = sieve, edition, part
            st.button(f"{more} more", f"more-{part}", on_click=editions.extend, args=arguments)
