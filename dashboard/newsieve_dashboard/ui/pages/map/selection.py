"""The list beside the map: the stories that the reader chose, or else those nearest the ticks."""

import streamlit as st

from newsieve.inspection.map.surfaces import Measure
from newsieve.inspection.map.view import MapView
from newsieve.reading.lists import ListItem
from newsieve.store.labels import Kind
from newsieve_dashboard import wording
from newsieve_dashboard.ui import safe_text, state
from newsieve_dashboard.ui.components import article_list, story_map
from newsieve_dashboard.ui.context import PageContext

NEAREST = 10
# A careless lasso should not bury a handful of considered ticks.
MOST_TICKED_AT_ONCE = 50
LIST_HEIGHT = 520


def show(context: PageContext, view: MapView) -> None:
    points, stories = view.points, story_map.selected()
    chosen = points.among(stories)
    name = f"map-{hash((points.interest, context.steps_back, *stories))}"
    with st.container(key="map-selection", horizontal=True, vertical_alignment="center"):
        if chosen.any():
            lines = points.lines(chosen, by=points.scores)
            selected = wording.count(len(lines), "story", "stories")
            st.markdown(f"**{selected} selected**", width="stretch")
            _tick_all(context, name, points.lines(chosen & ~points.labelled, by=points.scores))
        elif view.density:
            lines = points.lines(~points.labelled, by=view.own_values[Measure.COMBINED])[:NEAREST]
            st.markdown("**Nearest your ticks**, by combined density")
        else:
            lines = []
    with st.container(height=LIST_HEIGHT):
        article_list.show(
            context.sieve,
            [context.ranking],
            name,
            lambda _: lines,
            empty="The stories that you choose on the map are listed here.",
        )


def _tick_all(context: PageContext, name: str, unlabelled: list[ListItem]) -> None:
    session = state.session()

    def tick(articles: list[int]) -> None:
        with safe_text.errors_shown():
            action = context.sieve.label(context.interest.id, articles, Kind.TICK)
            session.last_lasso = name, action.key, len(articles)

    def undo(key: str) -> None:
        context.sieve.undo(key)
        session.last_lasso = None

    if session.last_lasso and session.last_lasso[0] == name:
        _, key, ticked = session.last_lasso
        st.button(f"Undo {wording.count(ticked, 'tick')}", on_click=undo, args=(key,))
    elif len(unlabelled) > MOST_TICKED_AT_ONCE:
        st.caption(f"Select up to {MOST_TICKED_AT_ONCE} to tick them all.", width="content")
    elif len(unlabelled) > 1:
        articles = [line.article for line in unlabelled]
        st.button(f"Tick all {len(articles)}", on_click=tick, args=(articles,))
