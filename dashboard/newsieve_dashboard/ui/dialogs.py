"""The tab's one open dialog. It is remembered, since the background may rerun the page."""

from collections.abc import Callable
from functools import partial

from newsieve_dashboard.ui import state
from newsieve_dashboard.ui.context import PageContext


def open(context: PageContext, dialog: Callable[..., None], *arguments: object) -> None:
    """Have a dialog drawn, with the context and the arguments, until it is closed."""
    place = context.page, context.interest.id
    state.session().dialog = place, partial(dialog, context, *arguments)


def close() -> None:
    state.session().dialog = None


def show(context: PageContext) -> None:
    """Draw the dialog, unless the reader has left its page or its interest has been deleted."""
    if dialog := state.session().dialog:
        place, draw = dialog
        (draw if place == (context.page, context.interest.id) else close)()
