"""An evaluation's tables as Markdown, and its charts as HTML that needs no network."""

from itertools import cycle
from pathlib import Path

import plotly.graph_objects as go
from plotly.subplots import make_subplots

from newsieve.evaluation.report import Chart, Result, Series, Table
from newsieve.exchange.formats import escape_markdown

# Okabe and Ito's colours, each with a marker so that colour is never the only sign.
MARKERS = (("#D55E00", "circle"), ("#0072B2", "square"), ("#009E73", "diamond"), ("#CC79A7", "x"))
HEIGHT = 520


def write(result: Result, folder: Path) -> Path:
    if isinstance(result, Table):
        path = folder / f"{result.name}.md"
        path.write_text(markdown(result), encoding="utf-8")
    else:
        path = folder / f"{result.name}.html"
        figure(result).write_html(path, include_plotlyjs=True, config={"displaylogo": False})
    return path


def markdown(table: Table) -> str:
    cells = (map(escape_markdown, row) for row in (table.header, *table.rows))
    header, *rows = (f"| {' | '.join(row)} |" for row in cells)
    rule = "|---" * len(table.header) + "|"
    lines = [f"# {table.title}", "", header, rule, *rows, "", escape_markdown(table.note)]
    return "\n".join(lines).rstrip() + "\n"


def figure(chart: Chart) -> go.Figure:
    titles = list(chart.panels)
    drawn = make_subplots(
        cols=len(titles), subplot_titles=titles, shared_yaxes=True, x_title=chart.x_title
    )
    for column, panel in enumerate(chart.panels.values(), start=1):
        for series, marker in zip(panel, cycle(MARKERS)):
            trace = _trace(chart.mark, series, *marker)
            trace.update(name=series.name, legendgroup=series.name, showlegend=column == 1)
            drawn.add_trace(trace, row=1, col=column)
    if chart.change_at:
        drawn.add_vline(chart.change_at, line_dash="dot", annotation_text="Change")
    if chart.mark != "points":
        drawn.update_yaxes(rangemode="tozero")
    drawn.update_yaxes(title=chart.y_title, col=1)
    return drawn.update_layout(
        title=chart.title, template="plotly_white", height=HEIGHT, legend_itemsizing="constant"
    )


def _trace(mark: str, series: Series, colour: str, symbol: str) -> go.Bar | go.Scatter:
    x, y = list(series.x), list(series.y)
    if mark == "bars":
        return go.Bar(x=x, y=y, marker_color=colour)
    mode, size = ("markers", 3) if mark == "points" else ("lines+markers", 8)
    return go.Scatter(x=x, y=y, mode=mode, marker={"color": colour, "symbol": symbol, "size": size})
