"""What the reader can set, with the defaults and the allowed ranges."""

from collections.abc import Mapping
from dataclasses import asdict
from datetime import timedelta
from typing import Any, Literal, TypeVar

from pydantic import Field, ValidationError
from pydantic.dataclasses import dataclass

from newsieve.errors import NewsieveError

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
MULTILINGUAL_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
Mode = Literal["tuned", "paper"]
MODES: tuple[Mode, ...] = ("tuned", "paper")
PAPER_K, PAPER_ALPHA, PAPER_BETA = 30, 16.0, 4.0

RANGES: dict[str, tuple[float, float]] = {
    "k": (3, 500),
    "alpha": (1, 32),
    "beta": (0, 16),
    "density_exponent": (0.5, 1),
    "window_hours": (1, 24 * 7),
    "half_life_days": (0.5, 365),
    "breadth": (-3, 3),
    "exploration": (0, 10),
    "refresh_minutes": (5, 24 * 60),
    "retention_days": (1, 36_500),
    "edition_size": (5, 100),
    "edition_hour": (0, 23),
}


def _in_range(name: str, default: float | None) -> Any:
    return Field(default, ge=RANGES[name][0], le=RANGES[name][1], strict=True)


@dataclass(frozen=True)
class Settings:
    """One interest's settings. The first seven are those of ``InterestFilter``."""

    mode: Mode = "tuned"
    k: int | None = _in_range("k", None)
    alpha: float = _in_range("alpha", PAPER_ALPHA)
    beta: float = _in_range("beta", PAPER_BETA)
    density_exponent: float = _in_range("density_exponent", 0.8)
    use_source: bool = True
    ignored_words: tuple[str, ...] = ()
    window_hours: int = _in_range("window_hours", 24)
    half_life_days: float = _in_range("half_life_days", 30.0)
    # Whether the picks that are opened or passed by are recorded, and learned from.
    learn_from_reading: bool = True
    # Steps toward fewer (below zero) or more picks than the model's own cut gives.
    breadth: int = _in_range("breadth", 0)
    # How many articles from below the cut are shown among the picks.
    exploration: int = _in_range("exploration", 3)

    @property
    def window(self) -> timedelta:
        return timedelta(hours=self.window_hours)

    @property
    def half_life(self) -> timedelta:
        return timedelta(days=self.half_life_days)


@dataclass(frozen=True)
class Preferences:
    """Settings that hold for the whole store."""

    refresh_minutes: int = _in_range("refresh_minutes", 30)
    retention_days: int = _in_range("retention_days", 90)
    edition_size: int = _in_range("edition_size", 20)
    # The local hour from which reader apps and destinations get a new day's edition.
    edition_hour: int = _in_range("edition_hour", 7)
    # Nothing is sent from the first of these local hours until the second.
    quiet_hours: tuple[int, int] | None = None
    use_embeddings: bool = True
    # A hub name or a folder. None is the default model.
    embedding_model: str | None = None
    load_images: bool = False
    left_demo: bool = False
    # The sites that are no longer suggested as feeds.
    declined_sites: tuple[str, ...] = ()

    @property
    def model(self) -> str | None:
        """The embedding model in use, or None for words alone."""
        return (self.embedding_model or DEFAULT_MODEL) if self.use_embeddings else None

    def is_quiet(self, hour: int) -> bool:
        start, end = self.quiet_hours or (0, 0)
        return (hour - start) % 24 < (end - start) % 24


S = TypeVar("S", Settings, Preferences)


def validated(kind: type[S], values: Mapping[str, Any]) -> S:
    """Return settings with these values. A name that this version does not know is ignored."""
    try:
        return kind(**values)
    except ValidationError as error:
        raise NewsieveError(f"The setting {first_fault(error)}.") from error


def merged(kind: type[S], stored: Mapping[str, Any], values: Mapping[str, Any]) -> dict[str, Any]:
    """Return what to store after a change. Leaving out the defaults lets them improve."""
    chosen = {**stored, **values}
    checked, defaults = asdict(validated(kind, chosen)), asdict(kind())
    unknown = {name: value for name, value in chosen.items() if name not in defaults}
    return unknown | {name: value for name, value in checked.items() if value != defaults[name]}


def first_fault(error: ValidationError) -> str:
    """Return pydantic's first complaint, as the name of the field and what is wrong with it."""
    fault = error.errors()[0]
    where = ", ".join(f"no. {at + 1}" if isinstance(at, int) else at for at in fault["loc"])
    if fault["type"] == "missing":
        return f"{where} is missing"
    return f"{where} {fault['msg'].removeprefix('Input ')}, not {fault['input']!r:.60}"
