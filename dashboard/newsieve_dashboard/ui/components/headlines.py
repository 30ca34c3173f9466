"""The headlines that come into a list of picks, beside those that leave it."""

from collections.abc import Sequence
from html import escape

import streamlit as st

from newsieve.inspection.preview import Turnover
from newsieve.sieve import Sieve

SHOWN, MOST = 5, 100
_STYLE = """<style>
.turnover {
  display: grid; grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr)); gap: .5rem 1.5rem;
  font-size: .875rem; overflow-wrap: anywhere;
}
.turnover ul { margin: 0; padding-inline-start: 1.1rem }
.turnover li { margin: .25rem 0; padding: 0; font-size: .875rem; line-height: 1.35 }
.turnover summary { cursor: pointer; opacity: .72 }
</style>"""


def show(sieve: Sieve, turnover: Turnover) -> None:
    if not turnover.entering and not turnover.leaving:
        st.caption("No story comes or goes, though their order may change.")
        return
    columns = _column(sieve, "In", turnover.entering), _column(sieve, "Out", turnover.leaving)
    st.html(f'{_STYLE}<div class="turnover">{"".join(columns)}</div>')


def _column(sieve: Sieve, heading: str, ids: Sequence[int]) -> str:
    items = [f'<li dir="auto">{escape(a.title)}</li>' for a in sieve.articles(ids[:MOST]).values()]
    html = f"<b>{heading}: {len(ids):,}</b><ul>{''.join(items[:SHOWN])}</ul>"
    if rest := items[SHOWN:]:
        html += f"<details><summary>{len(rest)} more</summary><ul>{''.join(rest)}</ul></details>"
    return f"<section>{html}</section>"
