"""The Trends page's figures. Windows go by number, since they may differ in length."""

from collections.abc import Mapping, Sequence
from html import escape

import plotly.graph_objects as go

from newsieve.inspection.trends.history import WindowSummary, Word
from newsieve.inspection.trends.scorecard import Method, Scorecard
from newsieve.learning.pu.trace import Set
from newsieve_dashboard import wording
from newsieve_dashboard.ui.components.chart import ROW_HEIGHT, SHADES
from newsieve_dashboard.ui.palette import SETS

PICKS = "#20a07d"
QUIET = "#8b9290"
AXIS_HEIGHT = 50
MOST_LABELS = 5
CROWDED = 30
# Up to this many windows, there is room to write each value.
MOST_NUMBERED = 14
# Room is kept for this many windows, so that the first is a bar and not a wall.
FEWEST_SLOTS = 4
HEADLINE_CHARACTERS = 70


def arrivals(summaries: Sequence[WindowSummary]) -> go.Figure:
    bars = go.Bar(
        y=[summary.articles for summary in summaries],
        customdata=_periods(summaries),
        marker_color=QUIET,
        hovertemplate="%{customdata}<br>Articles: %{y:,}<extra></extra>",
    )
    return _by_window(go.Figure(bars, {"height": 240}), summaries)


def picks_and_ticks(summaries: Sequence[WindowSummary]) -> go.Figure:
    legend = {"orientation": "h", "y": 1, "yanchor": "bottom", "traceorder": "normal"}
    layout = {"height": 280, "barmode": "stack", "scattermode": "group", "legend": legend}
    figure = go.Figure(layout=layout)
    notes = [
        f"{period}<br>{wording.count(summary.articles, 'article')}"
        for period, summary in zip(_periods(summaries), summaries, strict=True)
    ]
    # Ticks stand beside the picks, so that the height of a bar is the figure that other pages give.
    for name, stack, counts, marker in (
        ("Picks", "picks", [each.picks for each in summaries], {"color": PICKS}),
        ("Ticks", "ticks", [each.ticks for each in summaries], {"color": SETS[Set.P].colour}),
    ):
        if any(counts):
            figure.add_bar(
                name=name,
                y=[count or None for count in counts],
                offsetgroup=stack,
                marker=marker,
                texttemplate="%{y:,}" if len(summaries) <= MOST_NUMBERED else None,
                textposition="outside",
                customdata=notes,
                hovertemplate=f"%{{customdata}}<br>{name}: %{{y:,}}<extra></extra>",
            )
    figure.add_scatter(
        name="Never ranked",
        y=[None if summary.judged else 0 for summary in summaries],
        offsetgroup="picks",
        mode="markers",
        marker={"symbol": "x-thin", "line": {"color": QUIET, "width": 1.5}},
        cliponaxis=False,
        customdata=notes,
        hovertemplate="%{customdata}<br>Never ranked<extra></extra>",
        showlegend=not all(summary.judged for summary in summaries),
    )
    highest = max(max(each.ticks, each.picks) for each in summaries)
    return _counting(_by_window(figure, summaries), highest).update_layout(showlegend=True)


def leading_words(summaries: Sequence[WindowSummary], words: Sequence[Word]) -> go.Figure:
    names = [escape(word.word, quote=False) for word in words]
    heatmap = go.Heatmap(
        z=[[share or None for share in word.shares] for word in words],
        text=[[f"{period}<br>{name}" for period in _periods(summaries)] for name in names],
        hovertemplate="%{text}: %{z:.0%} of picks and ticks<extra></extra>",
        hoverongaps=False,
        texttemplate="%{z:.0%}" if len(summaries) <= MOST_NUMBERED else None,
        textfont={"size": 12},
        colorscale=SHADES,
        zmin=0,
        showscale=False,
        xgap=int(len(summaries) < CROWDED),
        ygap=2,
    )
    figure = go.Figure(heatmap, {"height": AXIS_HEIGHT + ROW_HEIGHT * len(words)})
    return _in_rows(_by_window(figure, summaries), names)


def set_size(summaries: Sequence[WindowSummary], of: Set) -> go.Figure:
    style = SETS[of]
    sizes = [summary.sizes and getattr(summary.sizes, of.lower()) for summary in summaries]
    line = go.Scatter(
        y=sizes,
        mode="lines+markers+text",
        # The newest is the figure that the other pages give.
        text=[*[""] * (len(sizes) - 1), "" if sizes[-1] is None else f"{sizes[-1]:,}"],
        textposition="top center",
        marker={
            "color": style.colour,
            "symbol": style.symbol,
            "size": 9 if len(sizes) < CROWDED else 5,
        },
        cliponaxis=False,
        customdata=_periods(summaries),
        hovertemplate=f"%{{customdata}}<br>{style.name}: %{{y:,}}<extra></extra>",
    )
    figure = _by_window(go.Figure(line, {"height": 150}), summaries)
    return _counting(figure, max(size or 0 for size in sizes))


def ranks(card: Scorecard, names: Mapping[Method, str], titles: Mapping[int, str]) -> go.Figure:
    """Return a row for each method, with a dot for each tick."""
    figure = go.Figure(layout={"height": AXIS_HEIGHT + 56 * len(names), "showlegend": False})
    headlines = [
        escape(titles.get(tick.article, "")[:HEADLINE_CHARACTERS], quote=False)
        for tick in card.ranked_ticks
    ]
    # Each tick keeps one height within its row, so that equal ranks do not hide each other.
    offsets = [0.5 * number / len(headlines) - 0.25 for number in range(len(headlines))]
    for row, method in enumerate(names):
        figure.add_scatter(
            x=[tick.ranks[method] for tick in card.ranked_ticks],
            y=[row + offset for offset in offsets],
            mode="markers",
            marker={"color": SETS[Set.P].colour, "size": 9, "opacity": 0.7},
            text=headlines,
            hovertemplate="%{text}<br>Place %{x:,}<extra></extra>",
        )
    marks = [1, 3, 10, 30, 100, 300, 1000, 3000]
    figure.update_xaxes(type="log", tickvals=marks, showgrid=True, title="Place in the list")
    return _in_rows(figure, list(names.values()))


def shade_window(figure: go.Figure, index: int) -> None:
    """Mark a window's place behind the data."""
    figure.add_vrect(
        index - 0.5, index + 0.5, fillcolor=QUIET, opacity=0.2, line_width=0, layer="below"
    )


def _periods(summaries: Sequence[WindowSummary]) -> list[str]:
    return [wording.period(summary.window.after, summary.window.until) for summary in summaries]


def _by_window(figure: go.Figure, summaries: Sequence[WindowSummary]) -> go.Figure:
    """Label a few windows by their ends, the newest always among them."""
    count = len(summaries)
    labelled = list(range(count - 1, -1, -1 - (count - 1) // MOST_LABELS))
    ends = [summaries[index].window.until.astimezone() for index in labelled]
    days = [f"{end.day} {end:%b}" for end in ends]
    timed = [f"{day}<br>{end:%H:%M}" for day, end in zip(days, ends, strict=True)]
    return figure.update_xaxes(
        tickvals=labelled,
        ticktext=days if len(set(days)) == len(days) else timed,
        ticklabeloverflow="allow",
        tickangle=0,
        range=[-0.5, max(count, FEWEST_SLOTS) - 0.5],
    )


def _counting(figure: go.Figure, highest: int) -> go.Figure:
    """Give the figure an axis from zero that is tall enough to need no fractions."""
    return figure.update_yaxes(range=[0, max(1.25 * highest, 5)], tickformat=",d")


def _in_rows(figure: go.Figure, names: Sequence[str]) -> go.Figure:
    rows = list(range(len(names)))
    return figure.update_yaxes(
        tickvals=rows, ticktext=names, showgrid=False, range=[len(rows) - 0.5, -0.5]
    )
