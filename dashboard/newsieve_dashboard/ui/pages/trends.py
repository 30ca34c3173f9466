"""The Trends page: what is rising and fading on the beat, and whether the filter is working."""

import streamlit as st

from newsieve.inspection.days import Phase, Thread
from newsieve.learning.pu.trace import Set
from newsieve.selection.ranking import Ranking
from newsieve_dashboard import wording
from newsieve_dashboard.ui import navigation
from newsieve_dashboard.ui.components import assets
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.palette import SETS

WIDTH = 1000
DAYS_OF_SIZES = 7
PHASES = {
    Phase.RISING: ("Rising", "New, or a much bigger part of the last 24 hours' news than before"),
    Phase.RUNNING: ("Still running", "Began earlier, and is still in the last 24 hours' news"),
    Phase.FADED: ("Faded or ended", "Little or nothing in the last 24 hours"),
}


def show(context: PageContext) -> None:
    with st.container(horizontal_alignment="center"), st.container(width=WIDTH):
        st.title("Trends", anchor=False)
        ranking = context.sieve.rank(context.interest, preview=context.draft)
        if not context.sieve.has_articles():
            st.write("Once you have some news, this page shows what is rising and fading in it.")
            navigation.link_to("Feeds", "Add feeds")
        elif ranking.fit is None:
            st.write("This page follows the news on your beat. It needs a tick to start.")
            navigation.link_to("Read", "Tick a few articles that you like")
        else:
            _threads(context, ranking)
            _weeks(context, ranking)
            _set_sizes(context, ranking)


def _threads(context: PageContext, ranking: Ranking) -> None:
    table = context.sieve.inspector.threads(ranking)
    if not table.rows:
        st.write("No story on this beat has had enough reports yet to rise or fade.")
        return

    def row(thread: Thread) -> dict[str, object]:
        day = wording.day(thread.broke or table.days[0])
        began = f"Broke on {day}" if thread.broke else f"Broke on {day} or earlier"
        return {
            "name": thread.lead.document.title or "(No title)",
            "note": f"{began} · {wording.count(sum(thread.reports), 'report')}",
            "href": f"/?interest={context.interest.id}&q=thread:{thread.lead.id}",
            "reports": thread.reports,
        }

    groups = [
        {"heading": heading, "about": about, "rows": rows}
        for phase, (heading, about) in PHASES.items()
        if (rows := [row(thread) for thread in table.rows if thread.phase is phase])
    ]
    st.caption("The biggest stories on your beat, with each day's reports. Open one to follow it.")
    assets.draw("day_table", {"days": list(map(wording.day, table.days)), "groups": groups})


def _weeks(context: PageContext, ranking: Ranking) -> None:
    st.subheader("Is the filter working?", anchor=False)
    if not context.interest.settings.learn_from_reading:
        st.write("What you open is not recorded for this interest. Tuning can switch that on.")
    elif weeks := context.sieve.inspector.weeks(ranking):
        st.caption("Of this interest's stories in the editions that you looked at:")
        for week in weeks:
            share, editions = week.taken / week.stories, wording.count(week.editions, "edition")
            st.progress(
                share,
                f"**{share:.0%} opened or ticked** in the week from {wording.day(week.monday)} "
                f"({week.taken:,} of {week.stories:,}, in {editions})",
            )
    else:
        st.write("Once you have read an edition, this shows how much of it you opened or ticked.")


def _set_sizes(context: PageContext, ranking: Ranking) -> None:
    days = context.sieve.inspector.set_sizes(ranking)[-DAYS_OF_SIZES:]
    sets = Set.P, Set.LP, Set.LN, Set.RN
    lines = [["Day", *(f"{SETS[x].glyph} {SETS[x].name}" for x in sets)], ["---"] * (len(sets) + 1)]
    for sizes in reversed(days):
        counts = (f"{getattr(sizes, each.lower()):,}" for each in sets)
        lines.append([wording.day(sizes.time.astimezone()), *counts])
    with st.expander("What the filter learned from, day by day"):
        st.markdown("\n".join(f"| {' | '.join(line)} |" for line in lines))
        st.caption("LP are the stories that were likely for you, LN likely not, and RN set aside.")
