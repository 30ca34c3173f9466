"""Plotly figures that are there to be read: they cannot be zoomed, and have no toolbar."""

import plotly.graph_objects as go
import streamlit as st

ROW_HEIGHT = 24
# Heatmaps use one hue at a rising opacity, which reads the same way on a light page and a dark one.
# It stops short of full strength, so that the page's own text can be read on every cell.
SHADES = [[0, "rgba(32,160,125,0.05)"], [1, "rgba(32,160,125,0.72)"]]
# Plotly would choose black or white for a number, without knowing what lies behind a clear colour.
_TEXT = """<style>
.stPlotlyChart :is(.heatmap-label text, .bartext, .textpoint text, .xtick text, .ytick text) {
    fill: currentColor !important;
}
</style>"""


def show(figure: go.Figure, key: str) -> None:
    figure.update_layout(margin={"l": 0, "r": 20, "t": 8, "b": 0})
    figure.update_xaxes(fixedrange=True, automargin=True, zeroline=False)
    figure.update_yaxes(fixedrange=True, automargin=True, zeroline=False)
    st.html(_TEXT)
    st.plotly_chart(figure, key=key, config={"displayModeBar": False})
