"""Plotly figures that are there to be read: they cannot be zoomed, and have no toolbar."""

import plotly.graph_objects as go
import streamlit as st

ROW_HEIGHT = 24
# Heatmaps use one hue at a rising opacity, which reads the same way on a light page and a dark one.
# It stops short of full strength, so that the page's own text can be read on every cell.
SHADES = [[0, "rgba(32,160,125,0.05)"], [1, "rgba(32,160,125,0.72)"]]


def show(figure: go.Figure, key: str) -> None:
    figure.update_layout(margin={"l": 0, "r": 20, "t": 8, "b": 0})
    figure.update_xaxes(fixedrange=True, automargin=True, zeroline=False)
    figure.update_yaxes(fixedrange=True, automargin=True, zeroline=False)
    st.plotly_chart(figure, key=key, config={"displayModeBar": False})
