"""Everyday control of the picks: how many, and what is muted or always shown."""

import re
from collections.abc import Sequence
from typing import Literal

import streamlit as st

from newsieve.base.settings import RANGES
from newsieve.store.feeds import Feed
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

_BETWEEN_COMMAS = re.compile('(?:"[^"]*"|[^,])+')


def show(context: PageContext, feeds: Sequence[Feed]) -> None:
    popover = st.popover("Adjust", icon=":material/tune:", key="adjust", on_change="rerun")
    if popover.open:
        with popover:
            _amount(context)
            _rules(context, feeds, "mute", "Mute")
            _rules(context, feeds, "always", "Always show")
            _ignored_words(context)


def _amount(context: PageContext) -> None:
    interest = context.interest
    keys = {name: f"{name}-{interest.id}" for name in ("breadth", "exploration")}

    def save(name: str) -> None:
        values = {name: state.widget(keys[name])}
        context.sieve.edit_interest(interest.id, **values)

    st.select_slider(
        "How many picks",
        list(BREADTHS),
        interest.settings.breadth,
        format_func=BREADTHS.__getitem__,
        key=keys["breadth"],
        on_change=save,
        args=("breadth",),
    )
    st.slider(
        "Articles marked “Something different”",
        0,
        int(RANGES["exploration"][1]),
        interest.settings.exploration,
        key=keys["exploration"],
        on_change=save,
        args=("exploration",),
        help="A few from below the cut, mixed into the picks so that early ticks do not trap you.",
    )


def _ignored_words(context: PageContext) -> None:
    interest, words = context.interest.id, context.interest.settings.ignored_words
    key = f"ignored-{interest}-{words}"

    def save() -> None:
        for word in set(words) - set(state.widget(key)):
            context.sieve.ignore_word(interest, word, False)

    if words:
        hint = "They do not count in a score. Remove one to let it count again."
        st.multiselect("Ignored words", words, words, key=key, on_change=save, help=hint)


def _rules(
    context: PageContext, feeds: Sequence[Feed], action: Literal["mute", "always"], verb: str
) -> None:
    sieve, interest = context.sieve, context.interest.id
    rules = [rule for rule in context.ranking.feedback.rules if rule.action == action]
    words_key, feeds_key = f"{action}-words-{interest}", f"{action}-feeds-{interest}"

    # Each saves its own rules alone, since another tab may have changed the rest.
    def save_words() -> None:
        phrases = filter(None, map(str.strip, _BETWEEN_COMMAS.findall(state.widget(words_key))))
        chosen = [Rule(action, words=each) for each in phrases]
        sieve.replace_rules(interest, lambda r: r.action == action and not r.feed, chosen)

    def save_feeds() -> None:
        chosen = [Rule(action, feed=each) for each in state.widget(feeds_key)]
        sieve.replace_rules(interest, lambda r: r.action == action and not r.words, chosen)

    titles = wording.feed_names(feeds)
    st.text_input(
        f"{verb} these words",
        ", ".join(rule.words for rule in rules if rule.words),
        placeholder=EXAMPLES[action],
        help="Searches, with commas between. Each takes all that the search box does.",
        key=words_key,
        on_change=save_words,
    )
    st.multiselect(
        f"{verb} these feeds",
        titles,
        [rule.feed for rule in rules if rule.feed in titles],
        format_func=titles.__getitem__,
        key=feeds_key,
        on_change=save_feeds,
    )
