"""The list beside the map: the stories that the reader chose, or else the best-scored ones."""

from uuid import uuid4

import streamlit as st

from newsieve.inspection.map.view import MapView
from newsieve.selection.lists import ListItem
from newsieve.store.actions import Action
from newsieve.store.labels import Kind
from newsieve_dashboard import wording
from newsieve_dashboard.ui import safe_text, state
from newsieve_dashboard.ui.components import article_list
from newsieve_dashboard.ui.context import PageContext

BEST = 10
# A careless lasso should not bury a handful of considered ticks.
MOST_TICKED_AT_ONCE = 50
LIST_HEIGHT = 520


def show(context: PageContext, view: MapView) -> None:
    points, stories = view.points, list(state.session().map.selected)
    chosen = points.among(stories)
    subject = points.interest, context.steps_back, state.session().map.actions, *stories
    last = context.sieve.last_labelling(context.interest.id)
    with st.container(key="map-selection", horizontal=True, vertical_alignment="center"):
        if chosen.any():
            lines = points.lines(chosen, by=points.scores)
            selected = wording.count(len(lines), "story", "stories")
            st.markdown(f"**{selected} selected**", width="stretch")
            _tick_all(context, points.lines(chosen & ~points.labelled, by=points.scores))
        elif view.density:
            lines = points.lines(~points.labelled, by=points.scores)[:BEST]
            st.markdown("**Best on the map**", width="stretch")
        else:
            lines = []
        if last:
            _undo(context, last)
    with st.container(height=LIST_HEIGHT):
        article_list.show(
            context.sieve,
            [context.ranking],
            f"map-{hash(subject)}",
            lambda _: lines,
            empty="The stories that you choose on the map are listed here.",
        )


def _tick_all(context: PageContext, unlabelled: list[ListItem]) -> None:
    def tick(articles: list[int], key: str) -> None:
        with safe_text.errors_shown():
            context.sieve.label(context.interest.id, articles, Kind.TICK, key)
        state.session().map.actions += 1

    if len(unlabelled) > MOST_TICKED_AT_ONCE:
        st.caption(f"Select up to {MOST_TICKED_AT_ONCE} to tick them all.", width="content")
    elif len(unlabelled) > 1:
        # The key makes one action of a double click.
        arguments = [line.article for line in unlabelled], uuid4().hex
        st.button(f"Tick all {len(unlabelled)}", on_click=tick, args=arguments)


def _undo(context: PageContext, action: Action) -> None:
    def undo() -> None:
        with safe_text.errors_shown():
            context.sieve.undo(action.key)
        state.session().map.actions += 1

    label = f"Undo {action.summary}"
    st.button(label, key=f"undo-{action.key}", icon=":material/undo:", on_click=undo)
