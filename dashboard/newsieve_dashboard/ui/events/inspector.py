"""The events of the Clusters and Map pages."""

from newsieve.sieve import Sieve
from newsieve_dashboard.ui import state
from newsieve_dashboard.ui.events.channel import ActionKey, Id, event


@event
def try_answer(
    _: Sieve, interest: Id, articles: tuple[Id, ...], value: bool, vote: tuple[int, int]
) -> None:
    state.session().trial = state.Trial(interest, articles, value, vote)


@event
def try_kind(_: Sieve, interest: Id, article: Id, value: bool) -> None:
    state.session().trial = state.Trial(interest, (article,), value)


@event
def withdraw_answer(sieve: Sieve, interest: Id, key: ActionKey) -> None:
    sieve.withdraw_answer(interest, key)
    sieve.editor.revise(interest)


@event
def select_on_map(_: Sieve, stories: tuple[Id, ...]) -> None:
    state.session().map.selected = stories
