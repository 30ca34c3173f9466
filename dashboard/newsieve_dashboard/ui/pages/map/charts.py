"""The two charts under the map: a density by topic and window, and by set."""

from html import escape

import plotly.graph_objects as go
import streamlit as st

from newsieve.inspection.map.topics import TopicTable, quantiles
from newsieve.inspection.map.view import MapView
from newsieve.learning.pu.rows import Floats
from newsieve_dashboard import wording
from newsieve_dashboard.ui.components import chart
from newsieve_dashboard.ui.components.story_map import STYLES
from newsieve_dashboard.ui.pages.map.controls import MEASURES, Shading

BOX_HEIGHT = 52
AXIS_HEIGHT = 60


def show(view: MapView, shading: Shading) -> None:
    name = MEASURES[shading.measure].name
    if table := view.by_topic(shading.parameters, shading.measure):
        st.subheader("By topic and window", anchor=False)
        st.caption(
            f"**{name}**, averaged over the unticked stories of each region of the map. Each "
            "column is the window that ends at that time, as the present model sees it. A blank "
            "cell has no stories."
        )
        _draw(_topic_heatmap(table, shading), "map-topics")
    st.subheader("By set", anchor=False)
    st.caption(
        f"**{name}**, in the model's space. A box holds the middle half of a set, and its "
        "whiskers nine tenths. Each tick counts as near itself."
    )
    values, sets = view.values(shading.parameters)[shading.measure], view.points.sets
    groups = {each: values[sets == each] for each in STYLES if each in sets}
    _draw(_boxes(groups), "map-sets")
    st.caption(
        "  \n".join(
            f"{s.glyph} **{s.name}** · {s.meaning}" for s in map(STYLES.__getitem__, groups)
        )
    )


def _topic_heatmap(table: TopicTable, shading: Shading) -> go.Figure:
    topics = [escape(topic, quote=False) for topic in table.topics]
    ends = [wording.day_and_time(window.until) for window in table.windows]
    cells = [
        [
            f"{topic}<br>Window to {end}<br>{wording.count(count, 'story', 'stories')}"
            for end, count in zip(ends, counts, strict=True)
        ]
        for topic, counts in zip(topics, table.counts.tolist(), strict=True)
    ]
    heatmap = go.Heatmap(
        z=table.means.tolist(),
        text=cells,
        hovertemplate=f"%{{text}}<br>Mean {shading.measure.value}: %{{z:.3g}}<extra></extra>",
        hoverongaps=False,
        texttemplate="%{z:.2r}",
        textfont={"size": 12},
        colorscale=chart.SHADES,
        showscale=False,
        xgap=2,
        ygap=2,
    )
    # Rows and columns go by number, since two regions may have one name.
    columns = ["<br>".join(end.rsplit(" ", 1)) for end in ends]
    return (
        go.Figure(heatmap, {"height": AXIS_HEIGHT + chart.ROW_HEIGHT * len(topics)})
        .update_xaxes(tickvals=list(range(len(ends))), ticktext=columns, side="top")
        .update_yaxes(tickvals=list(range(len(topics))), ticktext=topics, showgrid=False)
    )


def _boxes(groups: dict[str, Floats]) -> go.Figure:
    figure = go.Figure(layout={"height": AXIS_HEIGHT + BOX_HEIGHT * len(groups)})
    for name, values in groups.items():
        style = STYLES[name]
        low, q1, median, q3, high = ([each] for each in quantiles(values))
        figure.add_box(
            y=[f"{style.glyph} {style.name} ({len(values):,})"],
            lowerfence=low,
            q1=q1,
            median=median,
            q3=q3,
            upperfence=high,
            orientation="h",
            marker_color=style.colour,
            name=style.name,
            hoverinfo="x",
        )
    return figure.update_xaxes(showgrid=True, hoverformat=".3g")


def _draw(figure: go.Figure, key: str) -> None:
    chart.show(figure.update_layout(showlegend=False).update_yaxes(autorange="reversed"), key)
