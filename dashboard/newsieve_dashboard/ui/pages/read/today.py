"""Today's edition: its heading, its stories and its end."""

from collections import Counter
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
from newsieve_dashboard.ui import navigation, safe_text, sidebar, state
from newsieve_dashboard.ui.components import article_list
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.read import adjust, asking, controls, export, watching


def show(context: PageContext) -> None:
    sieve, memory = context.sieve, state.session().read
    if not sieve.editor.can_choose():
        controls.redirect(interest=str(context.interest.id))
        return
    contents, editions = sieve.editor.today(memory.edition), sieve.editor.editions()
    if contents is None:
        _wait(sieve, editions)
        return
    edition, lines = contents.edition, contents.lines
    memory.edition, title, is_latest = edition.id, _title(sieve, edition), edition == editions[0]
    is_superseded = sieve.editor.is_superseded(edition)
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="controls"):
        with st.container(width="stretch"):
            if is_superseded:
                st.button("Latest edition", "latest", type="primary", on_click=memory.open_edition)
            else:
                articles = wording.count(edition.articles, "article")
                safe_text.caption(f"Chosen from {articles} at {edition.made.astimezone():%H:%M}")
        _earlier(edition, editions)
        if is_latest:
            _adjust(context, edition)
        watching.show(context)
        export.show(context, title, lambda: lines)
    # The other lists have their prompt here, and the cards must keep their place in the page.
    st.container()
    # The stories are drawn without waiting for the learner, which only the edition's end needs.
    rankings = [ranking for each in context.interests if (ranking := sieve.cached_ranking(each))]
    is_ranked, name = len(rankings) == len(context.interests), f"{edition} {memory.fresh_starts}"
    article_list.show(
        sieve,
        [],
        name,
        lambda _: lines,
        bar=article_list.Bar(title, partial(_progress, sieve)),
        groups=_headings(context, contents),
        reasons=contents.reasons,
        of_picks=True,
        asking=asking.question(context, name, edition.made) if is_latest and is_ranked else None,
    )
    with st.container(horizontal_alignment="center", gap="xsmall", key="edition-end"):
        ending = "You are done" if lines else "Nothing new for your interests"
        st.subheader(ending, anchor=False, text_alignment="center")
        if is_latest and is_ranked:
            # Counting takes as long as the rest of the page, so a tick does not count again.
            count = partial(sieve.editor.left_out, edition, rankings)
            left = state.remember("left out", (name, lines, sieve.revision()), count)
            _offer_more(context, contents, left)
        elif is_latest:
            safe_text.caption("Looking for more…")
            navigation.rerun_when(lambda: all(map(sieve.cached_ranking, sieve.interests())))
        if is_superseded:
            st.button("Open the new edition", type="primary", on_click=memory.open_edition)


def _wait(sieve: Sieve, editions: Sequence[Edition]) -> None:
    st.subheader("Today's edition is being put together", anchor=False)
    st.write(
        "It opens by itself once your feeds have been fetched, and the reports of each event "
        "brought together. Picks and Everything already have what has arrived."
    )
    st.fragment(sidebar.show_work, run_every=1)(sieve)
    if earlier := next((each for each in editions if each.articles), None):
        label = f"Open the edition of {wording.day(earlier.made.astimezone())}"
        st.button(label, on_click=state.session().read.open_edition, args=[earlier.id])
    navigation.rerun_when(lambda: not sieve.editor.has_pending_news())


def _title(sieve: Sieve, edition: Edition) -> str:
    day = edition.made.astimezone().date()
    is_todays = day == sieve.clock().astimezone().date()
    return "Today's edition" if is_todays else f"The edition of {wording.day(day)}"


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


def _earlier(edition: Edition, editions: Sequence[Edition]) -> None:
    popover = st.popover("Earlier", icon=":material/history:", key="earlier", on_change="rerun")
    if popover.open:
        dates = {each.id: wording.day_and_time(each.made) for each in editions}
        saving = state.saving(f"past-edition-{edition.id}", state.session().read.open_edition)
        place = list(dates).index(edition.id)
        popover.radio("Open the edition of", dates, place, dates.__getitem__, **saving)


def _adjust(context: PageContext, edition: Edition) -> None:
    sieve = context.sieve

    def choose_again() -> None:
        sieve.editor.choose_again(edition)
        state.session().read.fresh_starts += 1

    def resize(size: int) -> None:
        sieve.prefer(edition_size=size)
        choose_again()

    popover = st.popover("Adjust", icon=":material/tune:", key="adjust-edition", on_change="rerun")
    if not popover.open:
        return
    with popover:
        least, most = map(int, RANGES["edition_size"])
        size, saving = sieve.preferences().edition_size, state.saving("edition-size", resize)
        st.slider("Stories in an edition", least, most, size, 5, **saving)
        adjust.show_rules(context, "mute", "Mute")
        st.button("Choose again", icon=":material/refresh:", on_click=choose_again)
        st.caption("It replaces the stories that you have not touched, going by your latest ticks.")


def _offer_more(context: PageContext, contents: Contents, left: Counter[int]) -> None:
    """Say how many wanted stories of each interest were ``left`` out, and offer the next."""
    sieve = context.sieve
    total = wording.count(left.total(), "smaller story", "smaller stories")
    counts = ", ".join(f"{left[x.id]:,} on {x.name}" for x in context.interests if left[x.id])
    text = f"{total} had no place or came later: {counts}." if left else "Nothing was left out."
    safe_text.caption(text)
    if more := min(left.total(), sieve.preferences().edition_size):
        part = max((line.part for line in contents.lines), default=0) + 1
        arguments = contents.edition, part
        st.button(f"{more} more", f"more-{part}", on_click=sieve.editor.extend, args=arguments)
