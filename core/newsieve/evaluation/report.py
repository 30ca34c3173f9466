"""What an experiment hands back: tables, and charts as plain numbers for someone else to draw."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal


@dataclass(frozen=True)
class Series:
    name: str
    x: Sequence[float] | Sequence[str]
    y: Sequence[float]


@dataclass(frozen=True)
class Table:
    """Rows of text under a header. ``name`` is fit to be a file name."""

    name: str
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""

    @classmethod
    def of(
        cls, name: str, title: str, x_title: str, series: Sequence[Series], form: str
    ) -> "Table":
        """Make a column of each series. They must have the same x."""
        columns = [[str(x) for x in series[0].x], *([format(y, form) for y in s.y] for s in series)]
        header = [x_title, *(each.name for each in series)]
        return cls(name, title, header, list(zip(*columns, strict=True)))


@dataclass(frozen=True)
class Chart:
    """Panels side by side, by their titles, with the same axes and the same series in each.

    ``change_at`` marks the place on the x axis where the readers changed their minds.
    """

    name: str
    title: str
    mark: Literal["lines", "bars", "points"]
    x_title: str
    y_title: str
    panels: Mapping[str, Sequence[Series]]
    change_at: float | None = None

    def with_table(self, form: str = ".1f") -> list["Result"]:
        """Return a table of the chart's numbers, and the chart."""
        columns = [
            replace(series, name=f"{title}: {series.name}") if title else series
            for title, panel in self.panels.items()
            for series in panel
        ]
        return [Table.of(self.name, self.title, self.x_title, columns, form), self]


Result = Table | Chart
