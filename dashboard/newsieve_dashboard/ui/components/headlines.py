"""The headlines that come into a list of picks, beside those that leave it."""

from collections.abc import Sequence
from html import escape

import streamlit as st

from newsieve.inspection.preview import Turnover
from newsieve.sieve import Sieve

SHOWN, MOST = 5, 100


def show(sieve: Sieve, turnover: Turnover) -> None:
    if not turnover.entering and not turnover.leaving:
        st.caption("No story comes or goes, though their order may change.")
        return
    columns = _column(sieve, "In", turnover.entering), _column(sieve, "Out", turnover.leaving)
    st.html(f'<div class="turnover">{"".join(columns)}</div>')


def _column(sieve: Sieve, heading: str, ids: Sequence[int]) -> str:
    items = [f'<li dir="auto">{escape(a.title)}</li>' for a in sieve.articles(ids[:MOST]).values()]
    html = f"<b>{heading}: {len(ids):,}</b><ul>{''.join(items[:SHOWN])}</ul>"
    if rest := items[SHOWN:]:
        html += f"<details><summary>{len(rest)} more</summary><ul>{''.join(rest)}</ul></details>"
    return f"<section>{html}</section>"
