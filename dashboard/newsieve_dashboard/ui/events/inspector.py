"""The events of the Clusters and Map pages."""

from uuid import uuid4

from newsieve.sieve import Sieve
from newsieve_dashboard.ui import state
from newsieve_dashboard.ui.events.channel import Id, event


@event
def open_cluster(_: Sieve, article: Id) -> None:
    state.session().clusters.opened = state.OpenCluster((article,), None, uuid4().hex)


@event
def select_on_map(_: Sieve, stories: tuple[Id, ...]) -> None:
    state.session().map.selected = stories
