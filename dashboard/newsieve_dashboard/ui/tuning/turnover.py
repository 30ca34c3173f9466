"""The headlines that a draft or an answer would bring into Today and Picks, and take out."""

from collections.abc import Sequence
from html import escape

import streamlit as st

from newsieve.inspection.preview import Turnover
from newsieve.selection.ranking import Ranking
from newsieve.sieve import Sieve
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


def _column(sieve: Sieve, heading: str, ids: Sequence[int], subject: str) -> str:
    items = [f'<li dir="auto">{escape(a.title)}</li>' for a in sieve.articles(ids[:MOST]).values()]
    html = (
        f"<b>{heading}: {len(ids):,}</b> <i>{escape(subject)}</i><ul>{''.join(items[:SHOWN])}</ul>"
    )
    if rest := items[SHOWN:]:
        html += f"<details><summary>More</summary><ul>{''.join(rest)}</ul></details>"
    return f"<section>{html}</section>"
