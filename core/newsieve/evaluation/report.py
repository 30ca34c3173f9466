"""What an experiment returns: tables, and the numbers of charts for someone else to draw."""

from dataclasses import dataclass
from typing import Literal

import pandas as pd


@dataclass(frozen=True, eq=False)
class Table:
    """A frame whose index gives the first columns. ``name`` is fit to be a file name."""

    name: str
    title: str
    frame: pd.DataFrame
    note: str = ""
    number_format: str = ".1f"

    def cells(self) -> list[list[str]]:
        """Return the header and then the rows, as text. A missing number is an empty cell."""
        body = self.frame.map(self._text, na_action="ignore").fillna("").reset_index()
        return [list(map(str, row)) for row in (body.columns, *body.to_numpy(object))]

    def _text(self, value: object) -> str:
        return format(value, self.number_format if isinstance(value, float) else "")


@dataclass(frozen=True, eq=False)
class Chart:
    """Named ``values``, indexed by panel (if there are several), by series and by x.

    ``change_at`` marks the place on the x axis where the readers changed their minds.
    """

    name: str
    title: str
    mark: Literal["line", "bar", "scatter"]
    values: pd.Series
    change_at: float | None = None

    def with_table(self, number_format: str = ".1f") -> list["Result"]:
        """Return a table with a column for each series of each panel, and the chart."""
        *names, x = self.values.index.names
        series = self.values.groupby(names, sort=False)
        frame = pd.DataFrame({": ".join(key): own.droplevel(names) for key, own in series})
        return [Table(self.name, self.title, frame.rename_axis(x), "", number_format), self]


Result = Table | Chart
