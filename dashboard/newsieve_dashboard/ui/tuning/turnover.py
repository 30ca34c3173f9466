"""The headlines that a draft or an answer would bring into Today and Picks, and take out."""

from collections.abc import Sequence
from html import escape

import streamlit as st

from newsieve.inspection.preview import Turnover
from newsieve.selection.ranking import Ranking
from newsieve.sieve import Sieve
from newsieve.store.articles import Article
from newsieve_dashboard.ui import state

SHOWN, MOST = 4, 100


def summary(name: str, turnover: Turnover) -> str:
    return f"{name}: {len(turnover.entering):,} in, {len(turnover.leaving):,} out"


def show(sieve: Sieve, tried: Ranking, turnover: Turnover) -> None:
    if not turnover.entering and not turnover.leaving:
        st.caption("No story comes or goes, though their order may change.")
        return
    sides = turnover.entering, turnover.leaving
    subjects = (name.subject for name in sieve.inspector.names(tried, [x[:MOST] for x in sides]))
    columns = (_column(sieve, *each) for each in zip(("In", "Out"), sides, subjects, strict=True))
    st.html(f'<div class="turnover">{"".join(columns)}</div>')


def apply(sieve: Sieve, interest: int) -> None:
    """Make the lists what the preview said, now that its change is kept."""
    sieve.editor.revise(interest)
    state.session().read.fresh_starts += 1


def folded(summary: str, articles: Sequence[Article]) -> str:
    """Return a list of headlines that opens on a click."""
    return f'<details class="folded"><summary>{summary}</summary>{_list(articles[:MOST])}</details>'


def _column(sieve: Sieve, heading: str, ids: Sequence[int], subject: str) -> str:
    # The best-scored stories are the expected ones, so the sample is spread over the whole list.
    shown = ids[:: max(1, len(ids) // SHOWN)][:SHOWN]
    rest = list(sieve.articles([each for each in ids if each not in shown][:MOST]).values())
    html = f"<b>{heading}: {len(ids):,}</b> <i>{escape(subject)}</i>"
    html += _list(list(sieve.articles(shown).values())) + folded("More", rest) * bool(rest)
    return f"<section>{html}</section>"


def _list(articles: Sequence[Article]) -> str:
    items = (f'<li dir="auto">{escape(each.title)}</li>' for each in articles)
    return f"<ul>{''.join(items)}</ul>"
