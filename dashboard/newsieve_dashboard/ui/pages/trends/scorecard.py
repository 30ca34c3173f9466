"""How Newsieve and simpler ways of ranking would have done on the reader's own ticks."""

import streamlit as st

from newsieve.inspection.trends.scorecard import (
    FEWEST_TICKS,
    FIRST_PAGE,
    TICKS_TO_TELL_APART,
    Method,
    Scorecard,
    scorecard,
)
from newsieve_dashboard import wording
from newsieve_dashboard.ui import safe_text
from newsieve_dashboard.ui.components import chart
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.trends import charts

METHODS = {
    Method.NEWSIEVE: ("Newsieve", "With this interest's settings"),
    Method.LOGISTIC: ("Logistic regression", "What you liked against all else, by their meaning"),
    Method.SVM: ("Word SVM", "What you liked against all else, by their words"),
    Method.NEWEST: ("Newest first", "No filter at all"),
}


def show(context: PageContext) -> None:
    st.subheader("Where your ticks would have ranked", anchor=False)
    bar = st.empty()

    def progress(task: str, done: int, total: int) -> None:
        bar.progress(done / total, task)

    card = scorecard(context.sieve, context.ranking, progress)
    bar.empty()
    count = len(card.ranked_ticks)
    if count < FEWEST_TICKS:
        st.write(
            f"There is too little history yet. The scorecard needs {FEWEST_TICKS} ticks that each "
            f"came after an earlier one, and you have {count or 'none'}."
        )
        return
    st.caption(
        f"Each of your last {count} ticks was ranked among the stories of its window, about "
        f"{card.median_stories:,}, by methods that knew only what you had done before it."
    )
    if count < TICKS_TO_TELL_APART:
        safe_text.notice(f"With only {wording.count(count, 'tick')}, a small lead may be luck.")
    _summary(card)
    if Method.LOGISTIC not in card.methods:
        cause = "has not read all of these articles" if context.ranking.snapshot.model else "is off"
        st.caption(
            "Logistic regression, the strongest simple method, is missing: it needs the language "
            f"model, which {cause}. The word SVM is easier to beat."
        )
    articles = context.sieve.articles(tick.article for tick in card.ranked_ticks)
    titles = {article.id: article.title for article in articles.values()}
    names = {method: METHODS[method][0] for method in card.methods}
    chart.show(charts.ranks(card, names, titles), "trends-places")
    st.caption(
        "A dot is a tick, and further left is better. Ticks are biased toward what was shown: you "
        "could only tick what you saw, which favours the method that you were using."
    )


def _summary(card: Scorecard) -> None:
    rows = (
        f"| **{name}** :gray[{meaning}] | {card.median_rank(method):,} "
        f"| {card.on_first_page(method)}&nbsp;of&nbsp;{len(card.ranked_ticks)} |"
        for method, (name, meaning) in METHODS.items()
        if method in card.methods
    )
    header = f"| Method | Median place | In the top {FIRST_PAGE} |\n|---|--:|--:|"
    st.markdown("\n".join([header, *rows]))
