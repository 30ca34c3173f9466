"""The question that a list asks. A tick does not change it, but an answer or more news does."""

from datetime import datetime

from newsieve.inspection.questions import Question
from newsieve_dashboard.ui import state
from newsieve_dashboard.ui.context import PageContext


def question(context: PageContext, name: str, edition: datetime | None = None) -> Question | None:
    """Return the question of the list of that ``name``, which may be an edition made at a time."""
    sieve = context.sieve
    occasion = name, sieve.revision(), [sieve.feedback(each).answers for each in context.chosen]
    return state.remember("question", occasion, lambda: sieve.question(context.rankings, edition))
