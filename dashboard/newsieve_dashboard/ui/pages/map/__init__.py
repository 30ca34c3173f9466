"""The Map page: where the reader's interests lie, and what lies near them."""

import streamlit as st

from newsieve.inspection.map.layout import FEWEST_STORIES, Regions
from newsieve.inspection.map.surfaces import Measure, spread
from newsieve_dashboard import wording
from newsieve_dashboard.ui import navigation, safe_text
from newsieve_dashboard.ui.components import assets, story_map
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.map import controls, selection
from newsieve_dashboard.ui.pages.map.controls import MEASURES, Shading


def show(context: PageContext) -> None:
    st.title("Map", anchor=False)
    fit = context.ranking.fit
    with st.container(gap="xsmall"):
        shading = controls.show(fit.lelc.density_ if fit else None)
    left, right = st.container(key="map-and-list").columns([2, 1])
    # The map comes last, since its first layout takes a moment and the rest need not wait.
    stage = left.container(gap="xsmall")
    with right.container(key="map-list"):
        selection.show(context)
    with left:
        _topics(context)
    with stage:
        _map(context, shading)


def _map(context: PageContext, shading: Shading | None) -> None:
    sieve, ranking = context.sieve, context.ranking
    current = sieve.rank(context.interest) if context.steps_back else ranking
    with st.container(), st.spinner("Drawing the map…"):
        view = sieve.inspector.map(current, ranking)
    if view is None:
        st.write(f"The map appears once there are {FEWEST_STORIES} stories to lay out.")
        navigation.link_to("Feeds", "Add feeds, or see how yours are doing")
        return
    if not len(view.points):
        st.write("This window has no articles. Step to a later one in the sidebar.")
        return
    # A story's interest is given in points, as under Why?.
    shown = {**view.values(), Measure.INTEREST: view.points.points} if ranking.fit else {}
    values = {MEASURES[measure].name: each for measure, each in shown.items()}
    if shading is None:
        story_map.show(view.base, view.points, values, None, None)
        return
    heights = view.values(shading.parameters)[shading.measure]
    surface = spread(view.points.positions, heights)
    names = sieve.inspector.names(ranking, [view.around(x, heights) for x in surface.peaks])
    peaks = Regions(tuple(name.subject for name in names), surface.peaks)
    story_map.show(view.base, view.points, values, (shading.measure.value, surface), peaks)
    if names:
        safe_text.caption(f"Strongest at: {' · '.join(map(str, names))}")


def _topics(context: PageContext) -> None:
    table = context.sieve.inspector.topics(context.ranking)
    rows = [
        {"name": str(x.name), "note": "", "reports": x.reports, "stories": x.stories}
        for x in table.rows
    ]
    about = "Reports of picked and ticked stories. A cell lists them."
    groups = [{"heading": "Your topics, day by day", "about": about, "rows": rows}]
    if rows:
        assets.draw("day_table", {"days": list(map(wording.day, table.days)), "groups": groups})
