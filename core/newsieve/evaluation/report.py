"""What an experiment hands back: tables, and charts as plain numbers for someone else to draw."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum


@dataclass(frozen=True)
class Series:
    name: str
    x: Sequence[float] | Sequence[str]
    y: Sequence[float]


@dataclass(frozen=True)
class Table:
    """``name`` is fit to be a file name."""

    name: str
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""

    @classmethod
    def of(
        cls, name: str, title: str, x_title: str, series: Sequence[Series], form: str = ".1f"
    ) -> "Table":
        """Make a column of each series. They must have the same x."""
        columns = [[str(x) for x in series[0].x], *([format(y, form) for y in s.y] for s in series)]
        header = [x_title, *(each.name for each in series)]
        return cls(name, title, header, list(zip(*columns, strict=True)))


@dataclass(frozen=True)
class Panel:
    title: str
    series: Sequence[Series]


class Mark(StrEnum):
    LINES = "lines"
    BARS = "bars"
    POINTS = "points"


@dataclass(frozen=True)
class Event:
    """Something that happened at one place on the x axis."""

    x: float
    name: str


@dataclass(frozen=True)
class Chart:
    """Panels side by side, with the same axes and the same series in the same order."""

    name: str
    title: str
    mark: Mark
    x_title: str
    y_title: str
    panels: Sequence[Panel]
    event: Event | None = None


Result = Table | Chart
