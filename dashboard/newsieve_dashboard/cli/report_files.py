"""An evaluation's tables as Markdown, and its charts as HTML that needs no network."""

import re
from itertools import cycle
from pathlib import Path

import plotly.graph_objects as go
from plotly.subplots import make_subplots

from newsieve.evaluation.report import Chart, Mark, Result, Series, Table
from newsieve.export.formats import one_line

# Okabe and Ito's colours, each with a marker so that colour is never the only sign.
LOOKS = (("#D55E00", "circle"), ("#0072B2", "square"), ("#009E73", "diamond"), ("#CC79A7", "x"))
HEIGHT = 520
_MARKUP = re.compile(r"[\\`*_\[\]<>|&~$]")


def write(result: Result, folder: Path) -> Path:
    if isinstance(result, Table):
        path = folder / f"{result.name}.md"
        path.write_text(markdown(result), encoding="utf-8")
    else:
        path = folder / f"{result.name}.html"
        figure(result).write_html(path, include_plotlyjs=True, config={"displaylogo": False})
    return path


def markdown(table: Table) -> str:
    header, *rows = (f"| {' | '.join(map(_literal, row))} |" for row in (table.header, *table.rows))
    rule = "|---" * len(table.header) + "|"
    lines = [f"# {table.title}", "", header, rule, *rows, "", _literal(table.note)]
    return "\n".join(lines).rstrip() + "\n"


def _literal(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", one_line(text))


def figure(chart: Chart) -> go.Figure:
    titles = [panel.title for panel in chart.panels]
    drawn = make_subplots(
        cols=len(titles), subplot_titles=titles, shared_yaxes=True, x_title=chart.x_title
    )
    for column, panel in enumerate(chart.panels, start=1):
        for series, look in zip(panel.series, cycle(LOOKS)):
            trace = _trace(chart.mark, series, *look)
            trace.update(name=series.name, legendgroup=series.name, showlegend=column == 1)
            drawn.add_trace(trace, row=1, col=column)
    if chart.event:
        drawn.add_vline(chart.event.x, line_dash="dot", annotation_text=chart.event.name)
    if chart.mark is not Mark.POINTS:
        drawn.update_yaxes(rangemode="tozero")
    drawn.update_yaxes(title=chart.y_title, col=1)
    return drawn.update_layout(
        title=chart.title, template="plotly_white", height=HEIGHT, legend_itemsizing="constant"
    )


def _trace(mark: Mark, series: Series, colour: str, symbol: str) -> go.Bar | go.Scatter:
    x, y = list(series.x), list(series.y)
    if mark is Mark.BARS:
        return go.Bar(x=x, y=y, marker_color=colour)
    mode, size = ("markers", 3) if mark is Mark.POINTS else ("lines+markers", 8)
    return go.Scatter(x=x, y=y, mode=mode, marker={"color": colour, "symbol": symbol, "size": size})
