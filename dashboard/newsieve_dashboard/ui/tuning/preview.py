"""The bar above every page that says what the draft settings would change."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import partial

import streamlit as st

from newsieve.inspection.preview import Preview, compare
from newsieve.settings import Settings
from newsieve_dashboard import wording
from newsieve_dashboard.ui import safe_text, state
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.tuning.controls import differences

LISTED = 8


def show(context: PageContext) -> None:
    """Say what the draft settings would change, above any page."""
    if context.draft is None:
        return
    preview = _preview(context)
    with st.container(border=True, horizontal=True, vertical_alignment="center", key="preview-bar"):
        with st.container(gap=None):
            st.markdown(f"**Previewing** {differences(context.interest.settings, context.draft)}")
            safe_text.caption(_summary(preview))
        with st.container(horizontal=True, width="content", gap="xsmall"):
            if preview and (preview.entering or preview.leaving or preview.flipping):
                with st.popover("What changes", type="tertiary", key="what-changes"):
                    _details(context, preview)
            st.button("Discard", on_click=state.change, kwargs={"draft": None})
            st.button("Keep", type="primary", on_click=_keep, args=(context, context.draft))


def _keep(context: PageContext, draft: Settings) -> None:
    context.sieve.configure(context.interest.id, **asdict(draft))
    state.change(draft=None)


def _preview(context: PageContext) -> Preview | None:
    """Compare once for each draft: the ranker holds only one model that is not the real one."""
    sieve, tried = context.sieve, context.ranking
    saved = partial(sieve.rank, context.interest, context.steps_back)
    return tried.derive(context.interest, lambda: compare(sieve, saved(), tried))


def _summary(preview: Preview | None) -> str:
    if preview is None:
        return "Nothing is ticked yet, so there are no picks to compare."
    parts = [
        f"Picks: {preview.picks_before:,} → {preview.picks_after:,} "
        f"({len(preview.entering):,} in, {len(preview.leaving):,} out).",
        f"{wording.count(len(preview.flipping), 'cluster flips', 'clusters flip')}.",
    ]
    if ranks := preview.ranks:
        parts.append(
            f"Typical rank of a held-out tick: {ranks.before:,} → {ranks.after:,} "
            f"among {ranks.stories:,} (lower is better)."
        )
    return " ".join(parts)


def _details(context: PageContext, preview: Preview) -> None:
    for heading, ids in (("Enter the picks", preview.entering), ("Leave", preview.leaving)):
        articles = context.sieve.articles(ids[:LISTED]).values()
        _listing(heading, [article.title for article in articles], len(ids))
    flips = [f"To {each.label}: {', '.join(each.words)}" for each in preview.flipping]
    _listing("Clusters that flip", flips[:LISTED], len(flips))
    if ranks := preview.ranks:
        st.caption(
            "A held-out tick is scored by a classifier that was not taught it. The rank is the "
            f"median of {wording.count(ranks.ticks, 'tick')}, and only a rough guide."
        )


def _listing(heading: str, lines: Sequence[str], total: int) -> None:
    if not total:
        return
    with st.container(gap="xxsmall"):
        st.markdown(f"**{heading}**")
        for line in lines:
            st.text(line)
        if total > len(lines):
            st.caption(f"and {total - len(lines):,} more")
