"""A private news filter that learns from a few ticks.

The names in ``__all__`` are the public interface. Everything else is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from newsieve.learning.pu.density import PUDensity
    from newsieve.learning.pu.lelc import LELC
    from newsieve.learning.ranking.filter import InterestFilter

__all__ = ["LELC", "InterestFilter", "PUDensity"]

# Importing scikit-learn takes a second, which commands that learn nothing should not pay.
_HOMES = {
    "InterestFilter": "newsieve.learning.ranking.filter",
    "LELC": "newsieve.learning.pu.lelc",
    "PUDensity": "newsieve.learning.pu.density",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
