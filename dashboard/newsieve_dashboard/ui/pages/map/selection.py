"""The list beside the map: the stories that the reader chose, or else the best-scored ones."""

from uuid import uuid4

import streamlit as st

from newsieve.inspection.map.points import lines_of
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
# “Tick all” can be undone here while it is among this many of the newest actions.
UNDO_REACH = 20


def show(context: PageContext) -> None:
    ranking, stories = context.ranking, state.session().map.selected
    subject = context.interest.id, context.steps_back, state.session().map.actions, *stories
    actions = context.sieve.undoable(UNDO_REACH)
    last = next((each for each in actions if each.key.startswith(_lasso(context))), None)
    with st.container(key="map-selection", horizontal=True, vertical_alignment="center"):
        if lines := lines_of(ranking, stories):
            selected = wording.count(len(lines), "story", "stories")
            st.markdown(f"**{selected} selected**", width="stretch")
            labelled = {label.story for label in ranking.feedback.labels}
            _tick_all(context, [line for line in lines if line.story not in labelled])
        elif ranking.fit:
            recent = ranking.candidates.stories[ranking.eligible & ranking.recent].tolist()
            lines = lines_of(ranking, recent)[:BEST]
            st.markdown("**Best of this window**", width="stretch")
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


def _lasso(context: PageContext) -> str:
    """Return how the key of an interest's “Tick all” begins."""
    return f"lasso-{context.interest.id}-"


def _tick_all(context: PageContext, unlabelled: list[ListItem]) -> None:
    def tick(articles: list[int], key: str) -> None:
        with safe_text.errors_shown():
            context.sieve.label(context.interest.id, articles, Kind.TICK, key)
        state.session().map.actions += 1

    if len(unlabelled) > MOST_TICKED_AT_ONCE:
        st.caption(f"Select up to {MOST_TICKED_AT_ONCE} to tick them all.", width="content")
    elif len(unlabelled) > 1:
        # The key makes one action of a double click.
        arguments = [line.article for line in unlabelled], _lasso(context) + uuid4().hex
        st.button(f"Tick all {len(unlabelled)}", on_click=tick, args=arguments)


def _undo(context: PageContext, action: Action) -> None:
    def undo() -> None:
        with safe_text.errors_shown():
            context.sieve.undo(action.key)
        state.session().map.actions += 1

    label = f"Undo {action.summary}"
    st.button(label, key=f"undo-{action.key}", icon=":material/undo:", on_click=undo)
