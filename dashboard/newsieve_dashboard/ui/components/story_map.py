"""The map of stories, which keeps its zoom and selection while its data changes."""

from collections.abc import Mapping
from dataclasses import asdict
from html import escape

from newsieve.inspection.map.builder import BaseMap
from newsieve.inspection.map.layout import Regions
from newsieve.inspection.map.points import NOT_IN_TRAINING, MapPoints
from newsieve.inspection.map.surfaces import Surface
from newsieve.pu.rows import Floats
from newsieve.pu.trace import Set
from newsieve_dashboard.server.routes import PLOTLY_BUNDLE
from newsieve_dashboard.ui import state
from newsieve_dashboard.ui.components.assets import component
from newsieve_dashboard.ui.palette import SETS, Style

# From the top layer down.
STYLES: dict[str, Style] = {
    **{each.value: SETS[each] for each in (Set.P, Set.REJECTED, Set.LP, Set.LN, Set.RN)},
    NOT_IN_TRAINING: Style(
        "Unsorted", "#8A908E", "diamond", "◆", "In no set: the filter has not learned from it."
    ),
}

_KEY = "story_map"
_PICKS = Style("Picks", "inherit", "circle-open", "○", "The filter offers it to you.")
_LONG_NAMES = {
    Set.P.value: "Ticked",
    Set.LP.value: "Likely positive",
    Set.LN.value: "Likely negative",
    Set.RN.value: "Reliable negative",
}
# These are few and are what the reader looks for, so they are larger, and are never thinned out.
_PROMINENT = {Set.P.value: 2.2, Set.REJECTED.value: 1.2, Set.LP.value: 1.1}


def selected() -> list[int]:
    """Return the stories that the reader has clicked or drawn a lasso around."""
    return list(state.widget(_KEY, {}).get("selected") or [])


def show(
    base: BaseMap,
    points: MapPoints,
    values: Mapping[str, Floats],
    surface: tuple[str, Surface] | None,
) -> None:
    """Draw the map. Hovering over a story gives its ``values``, by their names."""
    data = {
        "bundle": PLOTLY_BUNDLE,
        "layout": str(id(base)),
        "stories": _stories(points),
        "groups": [_group(points, name) for name in STYLES],
        "picks": asdict(_PICKS) | {"count": int(points.picked.sum())},
        "topics": _labels(base.topics),
        "details": _labels(base.details),
        "values": [{"name": name, "of": _short(each)} for name, each in values.items()],
        "surface": surface and _surface(*surface),
        "selected": selected(),
    }
    component("story_map", "map_figure")(key=_KEY, data=data, on_selected_change=lambda: None)


def _stories(points: MapPoints) -> dict[str, object]:
    numbers = {name: number for number, name in enumerate(STYLES)}
    x, y = points.positions.round(4).T.tolist()
    return {
        "story": points.stories.tolist(),
        "title": points.titles,
        "x": x,
        "y": y,
        "group": [numbers[name] for name in points.sets.tolist()],
        "current": points.current.astype(int).tolist(),
        "picked": points.picked.astype(int).tolist(),
        "labelled": points.labelled.astype(int).tolist(),
    }


def _group(points: MapPoints, name: str) -> dict[str, object]:
    return asdict(STYLES[name]) | {
        "long": _LONG_NAMES.get(name, STYLES[name].name),
        "count": int((points.sets == name).sum()),
        "prominent": name in _PROMINENT,
        "size": _PROMINENT.get(name, 1.5 if name == Set.LN else 1),
        "opacity": 0.55 if name == Set.RN else 0.9,
    }


def _labels(regions: Regions) -> list[dict[str, object]]:
    return [
        {"name": name, "markup": escape(name, quote=False), "x": x, "y": y}
        for name, (x, y) in zip(regions.names, regions.centres.tolist(), strict=True)
    ]


def _surface(name: str, surface: Surface) -> dict[str, object]:
    return {
        "name": name,
        "axis": surface.axis.tolist(),
        "heights": surface.shades.round(3).tolist(),
        "low": surface.low,
        "high": surface.high,
    }


def _short(values: Floats) -> list[float]:
    return [float(f"{value:.3g}") for value in values.tolist()]
