"""The dialog that shows what a yes or a no would change, before it is kept."""

import streamlit as st

from newsieve.inspection.clusters import kind_of
from newsieve.sieve import Sieve
from newsieve.store.articles import Article
from newsieve.store.overrides import Override
from newsieve_dashboard import wording
from newsieve_dashboard.ui import safe_text, state
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.state import Trial
from newsieve_dashboard.ui.tuning import turnover

LISTED = 8


def show(context: PageContext) -> None:
    if trial := state.session().trial:
        title = f"{'More' if trial.positive else 'Fewer'} like these?"
        st.dialog(title, width="large", on_dismiss=_close)(_ask)(context, trial)


def _close() -> None:
    state.session().trial = None


def _override(trial: Trial, articles: list[int]) -> Override:
    # A story's kind is all on one side of the cut, so the filter's vote on it is unanimous.
    vote = trial.vote or ((0, len(articles)) if trial.positive else (len(articles), 0))
    return Override(trial.key, trial.positive, vote)


def _keep(sieve: Sieve, trial: Trial, articles: list[int], answer: str) -> None:
    """Store the answer. Unlike the page's own code, a callback is never cut short by a rerun."""
    sieve.answer(trial.interest, articles, _override(trial, articles))
    turnover.apply(sieve, trial.interest)
    safe_text.notice_later(f"{answer}. You can undo it on Clusters at any time.")
    _close()


def _ask(context: PageContext, trial: Trial) -> None:
    if state.session().trial != trial:
        st.rerun()
    sieve = context.sieve
    interest = next((x for x in context.interests if x.id == trial.interest), None)
    stories = list(sieve.articles(trial.articles).values())
    if interest is None or not stories:
        st.write("These stories, or their interest, are no longer stored.")
        return
    saved = sieve.rank(interest)
    if trial.vote is None:
        kind = saved.derive(trial, lambda: kind_of(saved, stories[0], picked=not trial.positive))
        stories = list(sieve.articles(kind).values())
    left, right = st.columns([2, 3], gap="medium")
    with left.container(gap="xxsmall"):
        chosen = _choose(trial, stories)
    with right.container(gap="xsmall"):
        if chosen:
            tried = sieve.inspector.answered(saved, chosen, _override(trial, chosen))
            for name, change in sieve.inspector.turnovers(saved, tried).items():
                st.markdown(f"**{name}** :gray[{change.before:,} → {change.after:,} stories]")
                turnover.show(sieve, tried, change)
    with st.container(horizontal=True):
        counted = wording.count(len(chosen), "story", "stories")
        answer = f"{'Yes' if trial.positive else 'No'} to {counted}"
        arguments = sieve, trial, chosen, answer
        st.button(answer, type="primary", disabled=not chosen, on_click=_keep, args=arguments)
        st.button("Cancel", on_click=_close)


def _choose(trial: Trial, stories: list[Article]) -> list[int]:
    """List the first stories, each of which can be left out, and return those to answer for."""
    st.markdown(f"**Say {'yes' if trial.positive else 'no'} to**")
    chosen = []
    for place, story in enumerate(stories[:LISTED], 1):
        with st.container(
            horizontal=True,
            vertical_alignment="center",
            gap="xxsmall",
            wrap=False,
            key=f"choice-{place}",
        ):
            key = f"answer-{trial.key}-{story.id}"
            if st.checkbox(f"Story {place}", True, key, label_visibility="collapsed"):
                chosen.append(story.id)
            safe_text.caption(story.document.title or story.document.text)
    if rest := stories[LISTED:]:
        st.html(turnover.folded(f"and {len(rest):,} more", rest))
    return chosen + [story.id for story in rest]
