"""The settings that the tuning panel controls, with their stops and their words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from newsieve.base.settings import MODES, PAPER_K, RANGES, Settings
from newsieve_dashboard import wording


@dataclass(frozen=True, eq=False)
class Control:
    """A control for one ``field`` of the ``Settings``. ``spell`` puts a value in words.

    ``paper_help`` replaces ``help`` in the paper mode, and ``unset`` is what None stands for.
    ``favours`` names the words that a higher value counts for more, and those that it counts less.
    """

    field: str
    label: str
    help: str
    stops: Sequence[Any]
    spell: Callable[[Any], str] = "{:g}".format
    paper_help: str = ""
    unset: Any = None
    favours: tuple[str, str] | None = None

    def of(self, settings: Settings) -> Any:
        value = getattr(settings, self.field)
        return self.unset if value is None else value


def _across(field: str, *between: float) -> list[float]:
    low, high = RANGES[field]
    return [low, *(stop for stop in between if low < stop < high), high]


def _hours(hours: int) -> str:
    return wording.count(hours, "hour") if hours < 48 or hours % 24 else f"{hours // 24} days"


K = Control(
    "k",
    "Clusters (k)",
    "Higher sorts the news into more, smaller clusters, and gives more say to those that vote yes.",
    _across("k", 5, 8, 12, 16, 20, 30, 40, 60, 80, 100, 150, 200, 300, 400),
    paper_help="More clusters are smaller, so each vote speaks for fewer stories.",
    unset=PAPER_K,
    favours=("Words of the clusters that voted yes", "Other words"),
)
ALPHA = Control(
    "alpha",
    "Pull (α)",
    "Higher goes by the words of your ticks themselves. Lower goes by today's topics near them.",
    _across("alpha", *range(33)),
    paper_help="How strongly each side's prototype is drawn to its own stories.",
    favours=("Words of your ticks", "Words of today's topics near your ticks"),
)
BETA = Control(
    "beta",
    "Push (β)",
    "Higher pushes the picks from everyday news: common words count less, and rarer stories rise.",
    _across("beta", *range(17)),
    paper_help="How far it is pushed from the other side. Only the ratio β/α matters in this mode.",
    favours=("Rare words", "Words that are common in the news"),
)
USE_SOURCE = Control(
    "use_source",
    "Count the feeds and sites that I often tick",
    "When off, only what an article says counts.",
    (False, True),
    lambda on: "on" if on else "off",
    paper_help="The paper mode ranks without it.",
)
MODE = Control(
    "mode",
    "Mode",
    "Tuned is made for a handful of ticks. Paper is LELC as published, on words alone.",
    MODES,
    str.capitalize,
)
CONTROLS = (
    K,
    ALPHA,
    BETA,
    USE_SOURCE,
    Control(
        "learn_from_reading",
        "Learn from what I open and pass by",
        "It stays on this computer. When off, it is neither recorded nor used.",
        (False, True),
        USE_SOURCE.spell,
    ),
    MODE,
    Control(
        "density_exponent",
        "Density exponent",
        "In finding sure negatives, higher goes by the distance from ticks more than by crowding.",
        _across("density_exponent", *(step / 20 for step in range(21))),
        paper_help="The paper mode ranks without it.",
    ),
    Control(
        "window_hours",
        "Window",
        "How much news makes one window. The filter learns from the last two at most.",
        _across("window_hours", 2, 3, 6, 12, 18, 24, 36, 48, 72, 96, 120),
        _hours,
    ),
    Control(
        "half_life_days",
        "Half-life of a tick",
        "A tick this much older than your newest counts half. Shorter follows a change sooner.",
        _across("half_life_days", 1, 2, 3, 5, 7, 14, 21, 30, 45, 60, 90, 180),
        lambda days: f"{days:g} {'day' if days == 1 else 'days'}",
    ),
)


def differing(before: Settings, after: Settings) -> list[Control]:
    return [control for control in CONTROLS if control.of(before) != control.of(after)]


def differences(before: Settings, after: Settings) -> str:
    return "; ".join(
        f"{control.label}: {control.spell(control.of(before))} → {control.spell(control.of(after))}"
        for control in differing(before, after)
    )
