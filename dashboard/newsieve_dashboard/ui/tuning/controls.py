"""The settings that the tuning panel controls, with their stops and their words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from newsieve.settings import MODES, RANGES, Settings
from newsieve_dashboard import wording


@dataclass(frozen=True)
class Control:
    """A control for one ``field`` of the ``Settings``. ``spell`` puts a value in words."""

    field: str
    label: str
    help: str
    stops: Sequence[Any]
    spell: Callable[[Any], str] = "{:g}".format

    def of(self, settings: Settings) -> Any:
        return getattr(settings, self.field)


def _across(field: str, *between: float) -> list[float]:
    low, high = RANGES[field]
    return [low, *(stop for stop in between if low < stop < high), high]


def _hours(hours: int) -> str:
    return wording.count(hours, "hour") if hours < 48 or hours % 24 else f"{hours // 24} days"


MODE = Control(
    "mode",
    "Mode",
    "Tuned is made for a handful of ticks. Paper is LELC as published, on words alone.",
    MODES,
    str.capitalize,
)
CONTROLS = (
    MODE,
    Control(
        "k",
        "Clusters (k)",
        "More clusters are smaller, so each vote speaks for fewer articles.",
        [None, *_across("k", 5, 8, 12, 16, 20, 30, 40, 60, 80, 100, 150, 200, 300, 400)],
        lambda k: "Automatic" if k is None else str(k),
    ),
    Control(
        "alpha",
        "Pull (α)",
        "How strongly each side's typical article is drawn to its own examples.",
        _across("alpha", *range(33)),
    ),
    Control(
        "beta",
        "Push (β)",
        "How far it is pushed from the other side. Only the ratio of β to α changes a vote.",
        _across("beta", *range(17)),
    ),
    Control(
        "density_exponent",
        "Density exponent",
        "Higher favours being near a tick over being in a crowd. Paper mode ranks without it.",
        _across("density_exponent", *(step / 20 for step in range(21))),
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


def with_defaults(settings: Settings) -> Settings:
    """Return the settings with the panel's reset, and those of other pages as they are."""
    return replace(settings, **{control.field: control.of(Settings()) for control in CONTROLS})


def differences(before: Settings, after: Settings) -> str:
    return "; ".join(
        f"{control.label}: {control.spell(control.of(before))} → {control.spell(control.of(after))}"
        for control in CONTROLS
        if control.of(before) != control.of(after)
    )
