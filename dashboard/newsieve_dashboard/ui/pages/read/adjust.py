"""Everyday control of the picks: how many, and what is muted or always shown."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Literal

import streamlit as st

from newsieve.base.settings import RANGES
from newsieve.store.interests import Rule
from newsieve_dashboard import wording
from newsieve_dashboard.ui import state
from newsieve_dashboard.ui.context import PageContext

BREADTHS = {
    -3: "Fewest",
    -2: "Far fewer",
    -1: "Fewer",
    0: "Usual",
    1: "More",
    2: "Far more",
    3: "Most",
}
EXAMPLES = {"mute": "football, category:sponsored", "always": 'Nokia, "Jane Goodall"'}


def show(context: PageContext) -> None:
    popover = st.popover("Adjust", icon=":material/tune:", key="adjust", on_change="rerun")
    if popover.open:
        with popover:
            if not context.combined:
                _settings(context)
            show_rules(context, "mute", "Mute")
            show_rules(context, "always", "Always show")


def _settings(context: PageContext) -> None:
    interest, settings = context.interest.id, context.interest.settings
    edit = partial(context.sieve.edit_interest, interest)
    st.select_slider(
        "How many picks",
        list(BREADTHS),
        settings.breadth,
        format_func=BREADTHS.__getitem__,
        **state.saving(f"breadth-{interest}", lambda value: edit(breadth=value)),
    )
    st.slider(
        "Articles marked “Something different”",
        max_value=int(RANGES["exploration"][1]),
        value=settings.exploration,
        help="A few from below the cut, mixed into the picks so that early ticks do not trap you.",
        **state.saving(f"exploration-{interest}", lambda value: edit(exploration=value)),
    )
    if settings.ignored_words:
        show_ignored_words(context, "Ignored words")


def show_ignored_words(context: PageContext, label: str, offered: Sequence[str] = ()) -> None:
    """Draw the words that the interest ignores, to which the ``offered`` ones can be added."""
    interest, ignored = context.interest.id, context.interest.settings.ignored_words

    def save(chosen: list[str]) -> None:
        for word in set(ignored).symmetric_difference(chosen):
            context.sieve.ignore_word(interest, word, word not in ignored)

    st.multiselect(
        label,
        list(dict.fromkeys([*offered, *ignored])),
        ignored,
        placeholder="Ignore a word",
        help="They do not count in a score. Remove one to let it count again.",
        **state.saving(f"ignored-{interest}-{ignored}-{offered}", save),
    )


def show_rules(context: PageContext, action: Literal["mute", "always"], verb: str) -> None:
    """Draw one kind of rule, of the page's interest or of them all."""
    sieve, interests = context.sieve, [each.id for each in context.chosen]
    rules = [x for each in context.chosen for x in sieve.feedback(each).rules if x.action == action]
    titles = wording.feed_names(sieve.feeds())
    words = {rule: rule.words for rule in rules if rule.words}
    feeds = {rule: rule.feed for rule in rules if rule.feed in titles}

    # Only the difference is saved, since another tab may have changed the rest.
    def save(shown: Collection[Rule], chosen: list[Rule]) -> None:
        added = [rule for rule in chosen if rule not in shown]
        sieve.change_rules(interests, add=added, remove=set(shown) - set(chosen))

    def save_words(text: str) -> None:
        save(words, [Rule(action, words=each) for each in wording.between_commas(text)])

    def save_feeds(chosen: list[int]) -> None:
        save(feeds, [Rule(action, feed=each) for each in chosen])

    where = ", in every interest" * context.combined
    st.text_input(
        f"{verb} these words{where}",
        ", ".join(words.values()),
        placeholder=EXAMPLES[action],
        help="Searches, with commas between. Each takes all that the search box does.",
        **state.saving(f"{action}-words-{interests}", save_words),
    )
    saving = state.saving(f"{action}-feeds-{interests}", save_feeds)
    label = f"{verb} these feeds{where}"
    st.multiselect(label, titles, list(feeds.values()), titles.__getitem__, **saving)
