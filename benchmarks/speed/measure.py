"""Timing, and the one form in which figures are printed."""

import gzip
import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple


class Story(NamedTuple):
    title: str
    text: str


@dataclass(frozen=True)
class Figure:
    work: str
    value: float
    yardstick: float
    limit: float
    unit: str = "ms"

    def __str__(self) -> str:
        ratio = self.value / self.yardstick
        return (
            f"{self.work:<58}{self.value:8.0f} {self.unit} beside{self.yardstick:6.0f} {self.unit}"
            f"{ratio:7.2f} x  (at most {self.limit:.3g}){'' if ratio <= self.limit else '  MISSED'}"
        )


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    began = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - began)


def processor_milliseconds(work: Callable[..., object], *arguments: object) -> float:
    began = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - began)


def read_corpus(path: Path) -> list[Story]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [Story(row["title"], row["text"]) for row in map(json.loads, lines)]
