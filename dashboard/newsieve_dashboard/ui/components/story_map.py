"""The map of stories, which keeps its zoom and selection while its data changes."""

from collections.abc import Mapping
from dataclasses import asdict
from html import escape

import numpy as np

from newsieve.inspection.map.base import BaseMap
from newsieve.inspection.map.layout import Regions
from newsieve.inspection.map.points import NOT_IN_TRAINING, MapPoints
from newsieve.inspection.map.surfaces import Surface
from newsieve.learning.pu.rows import Floats
from newsieve.learning.pu.trace import Set
from newsieve_dashboard.server.paths import PLOTLY_BUNDLE
from newsieve_dashboard.ui import state
from newsieve_dashboard.ui.components import assets
from newsieve_dashboard.ui.palette import FADED, SETS, Style

_FADED = "faded"
# From the top layer down.
STYLES: dict[str, Style] = {
    Set.P.value: SETS[Set.P],
    _FADED: FADED,
    **{each.value: SETS[each] for each in (Set.REJECTED, Set.LP, Set.LN, Set.RN)},
    NOT_IN_TRAINING: Style(
        "Unsorted", "#8A908E", "diamond", "◆", "In no set: the filter has not learned from it."
    ),
}

_PICKS = Style("Picks here", "inherit", "circle-open", "○", "Read also has those of earlier days.")
# These are few and are what the reader looks for, so they are larger, and are never thinned out.
_PROMINENT = {Set.P.value: 1.6, _FADED: 1.3, Set.REJECTED.value: 1, Set.LP.value: 1}


def show(
    base: BaseMap,
    points: MapPoints,
    values: Mapping[str, Floats],
    surface: tuple[str, Surface] | None,
    peaks: Regions | None,
) -> None:
    """Draw the map. Hovering over a story gives its ``values``, by their names.

    The ``peaks`` of the surface are named first, so no other name takes their places.
    """
    first = _labels(peaks) if peaks else []
    data = {
        "bundle": PLOTLY_BUNDLE,
        "layout": str(id(base)),
        "stories": _stories(points),
        "groups": [_group(points, name) for name in STYLES],
        "picks": asdict(_PICKS) | {"count": int(points.picked.sum())},
        "topics": first + _labels(base.topics),
        "details": first + _labels(base.details),
        "values": [{"name": name, "of": _short(each)} for name, each in values.items()],
        "surface": surface and _surface(*surface),
        "selected": state.session().map.selected,
    }
    assets.draw("story_map", data)


def _stories(points: MapPoints) -> dict[str, object]:
    numbers = {name: number for number, name in enumerate(STYLES)}
    x, y = points.positions.round(4).T.tolist()
    return {
        "story": points.stories.tolist(),
        "title": points.titles,
        "x": x,
        "y": y,
        "group": [numbers[name] for name in np.where(points.faded, _FADED, points.sets).tolist()],
        "weight": points.weights.round(2).tolist(),
        "current": points.current.astype(int).tolist(),
        "picked": points.picked.astype(int).tolist(),
        "labelled": points.labelled.astype(int).tolist(),
    }


def _group(points: MapPoints, name: str) -> dict[str, object]:
    # A set's count takes in its faded ticks, so that it is the same as on the Clusters page.
    members = points.faded if name == _FADED else points.sets == name
    if name == NOT_IN_TRAINING:
        members = members & ~points.faded
    return asdict(STYLES[name]) | {
        "count": int(members.sum()),
        "prominent": name in _PROMINENT,
        "size": _PROMINENT.get(name, 1.6 if name == Set.LN else 1),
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
    }


def _short(values: Floats) -> list[float]:
    return [float(f"{value:.3g}") for value in values.tolist()]
