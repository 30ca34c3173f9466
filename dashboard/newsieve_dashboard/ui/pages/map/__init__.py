"""The Map page: where the reader's interests lie, and what lies near them."""

from concurrent.futures import Future

import streamlit as st

from newsieve.inspection.map.builder import BaseMap, MapBuilder
from newsieve.inspection.map.layout import FEWEST_LANDMARKS
from newsieve.inspection.map.points import NOT_IN_TRAINING, MapPoints
from newsieve.inspection.map.surfaces import spread
from newsieve.inspection.map.view import map_view
from newsieve.selection.ranking import Ranking
from newsieve_dashboard import wording
from newsieve_dashboard.ui import navigation, pick_counts
from newsieve_dashboard.ui.components import story_map
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.map import charts, controls, selection
from newsieve_dashboard.ui.pages.map.controls import MEASURES

POLL_SECONDS = 0.5


def show(context: PageContext) -> None:
    st.title("Map")
    with st.container():
        base = _base_map(context)
    if base is None:
        return
    view = map_view(context.sieve, context.ranking, base)
    if not len(view.points):
        st.write("This window has no articles. Step to a later one in the sidebar.")
        return
    with st.container(gap="xsmall"):
        shading = controls.show(view.density)
    left, right = st.container(key="map-and-list").columns([2, 1])
    values = {MEASURES[measure].name: each for measure, each in view.own_values.items()}
    surface = None
    if shading and shading.shaded:
        heights = view.values(shading.parameters)[shading.measure]
        surface = shading.measure.value, spread(view.points.positions, heights)
    with left:
        story_map.show(base, view.points, values, surface)
        st.caption(_counts(context.ranking, view.points))
    with right:
        selection.show(context, view)
    if shading:
        charts.show(view, shading)


def _counts(ranking: Ranking, points: MapPoints) -> str:
    """Say how the legend's figures relate to those of the other pages."""
    notes = []
    if points.picked.any() and not ranking.steps_back:
        notes.append(
            f"Rings mark the picks of two windows. {pick_counts.explanation(ranking)} "
            "Trends shows the previous window as it was ranked then."
        )
    if sorted_again := int((points.faded & (points.sets != NOT_IN_TRAINING)).sum()):
        ticks = wording.count(sorted_again, "faded tick")
        notes.append(f"LP, LN and RN include {ticks}, which the filter sorts like any other story.")
    return " ".join(notes)


def _base_map(context: PageContext) -> BaseMap | None:
    """Return the base map. An older one goes on showing while a new one is made."""
    builder = context.active.map_builders[context.sieve]
    building = builder.build()
    if not building.done():
        latest = builder.latest
        _wait_for(building, builder, show_progress=latest is None)
        return latest
    base = building.result()
    if base is None:
        st.write(f"The map appears once there are {FEWEST_LANDMARKS} stories to lay out.")
        navigation.link_to("Feeds", "Add feeds, or see how yours are doing")
    return base


@st.fragment(run_every=POLL_SECONDS)
def _wait_for(building: Future[BaseMap | None], builder: MapBuilder, show_progress: bool) -> None:
    if building.done():
        st.rerun()
    if show_progress:
        activity = builder.activity
        st.progress(activity.done / activity.total, f"Drawing the map. {activity.task}…")
