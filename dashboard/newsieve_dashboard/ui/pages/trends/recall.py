"""How much the reader is probably seeing, and the spot check that tells."""

from html import escape
from math import ceil, floor

import streamlit as st

from newsieve.inspection.trends import recall
from newsieve.inspection.trends.history import window_picks
from newsieve.inspection.trends.recall import Recall
from newsieve.inspection.trends.recall_interval import Interval
from newsieve_dashboard import wording
from newsieve_dashboard.ui import navigation, safe_text, state
from newsieve_dashboard.ui.components import article_list, card_text
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.trends.charts import PICKS
from newsieve_dashboard.ui.state import SpotCheck

# The ends are rounded outwards to this many percent: they are not known more finely.
STEP = 5
_QUESTION = "How much are you missing?"
_HEADLINE = "font-size: 1.1rem; font-weight: 600; overflow-wrap: anywhere; margin-top: .4rem"


def show(context: PageContext) -> None:
    check = state.session().spot_checks.get(context.interest.id)
    if check and check.index < len(check.articles):
        _question(context, check)
        return
    if not recall.can_be_checked(context.ranking):
        _too_little(context)
        return
    found = recall.estimate(context.sieve, context.ranking)
    if not len(window_picks(context.ranking)):
        st.subheader("The filter picks nothing in this window", anchor=False)
    elif found.interval:
        _range(found.interval)
    else:
        st.subheader(_QUESTION, anchor=False)
    st.write(_grounds(found))
    _offer(context, found, exhausted=check is not None and not check.articles)
    if found.missed:
        title = f"{wording.count(len(found.missed), 'story', 'stories')} that the filter missed"
        with st.expander(title, key="missed", on_change="rerun"):
            st.caption("Tick them to teach it, or ask for more picks under Adjust on Read.")
            name = f"missed-{context.interest.id}-{context.steps_back}"
            article_list.show(context.sieve, [context.ranking], name, lambda _: found.missed)


def _too_little(context: PageContext) -> None:
    st.subheader(_QUESTION, anchor=False)
    if context.ranking.fit is None:
        st.write("A spot check can tell you, once the filter has something to look for.")
        navigation.link_to("Read", "Tick a few articles that you like")
    else:
        st.write(f"A spot check needs a window with {recall.FEWEST_STORIES} unticked stories.")


def _range(interval: Interval) -> None:
    low, high = STEP * floor(100 * interval.low / STEP), STEP * ceil(100 * interval.high / STEP)
    st.subheader(f"You are probably seeing {low}–{high}% of what you would tick", anchor=False)
    st.html(
        f"""<div aria-hidden="true">
              <div style="position: relative; height: 10px; border-radius: 5px;
                          background: rgba(128,128,128,.18)">
                <div style="position: absolute; inset: 0 {100 - high}% 0 {low}%;
                            border-radius: 5px; background: {PICKS}"></div>
              </div>
              <div style="display: flex; justify-content: space-between; font-size: .75rem;
                          opacity: .6; margin-top: .2rem">
                <span>Nothing</span><span>Half</span><span>Everything</span>
              </div>
            </div>"""
    )


def _grounds(found: Recall) -> str:
    if not found.answers:
        return "Your ticks cannot tell, since you tick what you are shown. A spot check can."
    above, below = found.above_cut, found.below_cut
    counts = (
        f"Of the stories that you checked, you wanted **{above.wanted} of {above.checked}** above "
        f"the cut and **{below.wanted} of {below.checked}** below it."
    )
    if found.interval:
        return counts
    if found.answers < recall.MOST_ANSWERS:
        return f"{counts} That is too little to say what share you are seeing."
    return f"{counts} That cannot pin down a share: a few misses far down would outweigh the rest."


def _offer(context: PageContext, found: Recall, exhausted: bool) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button(
            "Check some more" if found.answers else "Start a spot check",
            icon=":material/fact_check:",
            on_click=_start,
            args=(context,),
        )
        if found.answers:
            st.button("Forget my answers", type="tertiary", on_click=_forget, args=(context,))
        else:
            st.caption(f"{recall.QUESTIONS} random headlines, about a minute.", width="content")
    if exhausted:
        st.caption("You have checked every story in this window.")


@st.fragment
def _question(context: PageContext, check: SpotCheck) -> None:
    """The estimate is hidden meanwhile, so that it cannot sway an answer."""
    total = len(check.articles)
    if check.index >= total:
        st.rerun()
    article = check.articles[check.index]
    st.subheader("Would you tick this?", anchor=False)
    st.caption(
        f"{check.index + 1} of {total}. Most come from below the cut, and a few are picks. "
        "An answer is not a tick."
    )
    # The buttons come first, so that they hold still under headlines of any length.
    with st.container(horizontal=True, vertical_alignment="center"):
        for label, wanted in (("Yes", True), ("No", False)):
            arguments, key = (context, check, check.index, wanted), f"answer-{label}-{article.id}"
            st.button(label, key=key, width=80, on_click=_answer, args=arguments)
        st.button(
            "Back",
            key=f"back-{article.id}",
            type="tertiary",
            disabled=not check.index,
            on_click=_back,
            args=(context, check, check.index - 1),
        )
        if st.button("Stop", type="tertiary"):
            _stop(context)
            st.rerun()
    st.html(f'<div class="headline" dir="auto" style="{_HEADLINE}">{escape(article.title)}</div>')
    safe_text.caption(card_text.opening(article.text))


def _start(context: PageContext) -> None:
    drawn = context.sieve.articles(recall.spot_check(context.sieve, context.ranking))
    state.session().spot_checks[context.interest.id] = SpotCheck(list(drawn.values()))


def _answer(context: PageContext, check: SpotCheck, index: int, wanted: bool) -> None:
    context.sieve.answer_spot_check(context.interest.id, check.articles[index].id, wanted)
    check.index = index + 1


def _back(context: PageContext, check: SpotCheck, index: int) -> None:
    check.index = index
    context.sieve.answer_spot_check(context.interest.id, check.articles[check.index].id, None)


def _stop(context: PageContext) -> None:
    state.session().spot_checks.pop(context.interest.id, None)


def _forget(context: PageContext) -> None:
    context.sieve.forget_spot_checks(context.interest.id)
    _stop(context)
