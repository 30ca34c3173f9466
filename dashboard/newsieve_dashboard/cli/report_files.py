"""An evaluation's tables as Markdown, and its charts as HTML that needs no network."""

from pathlib import Path

import plotly.express as px
from plotly.graph_objects import Figure

from newsieve.evaluation.report import Chart, Result, Table
from newsieve.exchange.formats import escape_markdown

# Okabe and Ito's colours, which the colour-blind can tell apart.
COLOURS = "#D55E00", "#0072B2", "#009E73", "#CC79A7"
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
    header, *rows = (f"| {' | '.join(map(escape_markdown, row))} |" for row in table.cells())
    rule = "|---" * len(table.cells()[0]) + "|"
    lines = [f"# {table.title}", "", header, rule, *rows, "", escape_markdown(table.note)]
    return "\n".join(lines).rstrip() + "\n"


def figure(chart: Chart) -> Figure:
    panel, series, x = [None, *chart.values.index.names][-3:]
    columns = {"x": x, "y": chart.values.name, "color": series, "facet_col": panel}
    marks = {"barmode": "group"} if chart.mark == "bar" else {"symbol": series}
    drawn = getattr(px, chart.mark)(
        chart.values.reset_index(), **columns, **marks, color_discrete_sequence=COLOURS
    )
    if chart.change_at:
        drawn.add_vline(chart.change_at, line_dash="dot", annotation_text="Change")
    drawn.update_yaxes(rangemode="tozero")
    return drawn.update_layout(title=chart.title, template="plotly_white", height=HEIGHT)
