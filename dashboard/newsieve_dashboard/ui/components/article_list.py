"""The list of article cards, for any page, and the clicks that come back from it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import streamlit as st

from newsieve.errors import NewsieveError, StoreError
from newsieve.ranking.ranking import Ranking
from newsieve.reading.cards import cards
from newsieve.reading.explanation import explain
from newsieve.reading.lists import ListItem
from newsieve.sieve import Sieve
from newsieve.store.labels import Kind
from newsieve_dashboard.ui import navigation, safe_text, state
from newsieve_dashboard.ui.components import card_text
from newsieve_dashboard.ui.components.assets import component
from newsieve_dashboard.ui.state import ArticleList

PAGE = 30

# Streamlit fades an element while a slow run is under way, but the list is meant to be used then.
_NEVER_FADE = "<style>[class*=st-key-article_list] { opacity: 1 !important; }</style>"


def show(
    sieve: Sieve,
    rankings: Sequence[Ranking],
    name: str,
    select: Callable[[int], Sequence[ListItem]],
    *,
    heading: Callable[[Sequence[ListItem]], str] | None = None,
    empty: str = "",
    notes: Mapping[int, str] | None = None,
    name_interests: bool = False,
    undo: str | None = None,
) -> None:
    """Draw a page's one list. Seen cards keep their places for as long as its ``name`` stays.

    ``select`` is told how many lines are wanted, and may return more. A list with a ``heading``
    also has the bar of commands. ``notes`` are lines of text to show on some articles' cards.
    ``undo`` is the key of the action to take back once the list has none of its own left.
    """
    memory = state.session().articles
    if memory.name != name:
        memory.name, memory.wanted = name, PAGE
    lines = select(memory.wanted)
    feeds, now, notes = sieve.sources(), sieve.clock(), notes or {}
    rows = [
        card_text.row(card, feeds, now, name_interests) | {"note": notes.get(card.article.id)}
        for card in cards(sieve, rankings, lines[: memory.wanted])
    ]
    data = {
        "list": name,
        "rows": rows,
        "more": len(lines) > memory.wanted,
        "heading": heading(lines) if heading else None,
        "empty": empty,
        "undo": undo,
        "details": _answers(sieve, rankings, memory),
        "session": memory.session,
        "acknowledged": memory.acknowledged,
    }
    st.html(_NEVER_FADE)
    mount = component("article_list", "outbox", "card")
    mount(key=_key(sieve), data=data, on_outbox_change=lambda: None)
    memory.listed = [line.article for line in lines]


def apply_events(sieve: Sieve) -> None:
    """Carry out the clicks that have not been acknowledged yet."""
    outbox, memory = state.widget(_key(sieve), {}).get("outbox"), state.session().articles
    # A browser that reconnects hands a new session its last outbox, acknowledged or not.
    if not outbox or outbox["session"] != memory.session:
        return
    for event in outbox["events"]:
        if event["number"] <= memory.acknowledged.get(outbox["sender"], 0):
            continue
        try:
            _apply(sieve, event, memory)
        except StoreError as error:
            # Left unacknowledged, the click is sent again until the store takes it.
            safe_text.notice_later(f"{error} Your last click is not saved yet.", "error")
            return
        except NewsieveError as error:
            safe_text.notice_later(str(error), "error")
        memory.acknowledged[outbox["sender"]] = event["number"]


def _key(sieve: Sieve) -> str:
    """Return the list's key, which keeps a click in one store from reaching another."""
    return f"article_list_{sieve.uid.hex}"


def _apply(sieve: Sieve, event: dict[str, Any], memory: ArticleList) -> None:
    match event:
        case {"undoes": key}:
            sieve.undo(key)
        case {"kind": "label", "article": article, "value": value, "key": key}:
            sieve.label(event["interest"], [article], value and Kind(value), key)
        case {"kind": "read", "article": article, "value": value, "key": key}:
            sieve.mark_read([article], value, key)
        case {"kind": "read-all", "articles": shown, "key": key}:
            listed = memory.listed if event["list"] == memory.name else []
            sieve.mark_read([*shown, *listed], True, key)
        case {"kind": "ignore", "interest": interest, "word": word, "value": value}:
            sieve.ignore_word(interest, word, value)
        case {"kind": "more", "list": memory.name, "value": loaded}:
            memory.wanted = loaded + PAGE
        case {"kind": "text" | "why" | "cluster" as kind, "article": article, "interest": interest}:
            memory.asked = [*memory.asked[-PAGE:], (kind, article, interest)]


def _answers(sieve: Sieve, rankings: Sequence[Ranking], memory: ArticleList) -> dict[int, Any]:
    articles = sieve.articles(article for _, article, _ in memory.asked)
    by_interest = {ranking.interest.id: ranking for ranking in rankings}
    answers: dict[int, dict[str, str]] = {article: {} for article in articles}
    for question in list(memory.asked):
        kind, article, interest = question
        if kind == "cluster":
            memory.asked.remove(question)
            state.session().choose_interest(interest)
            navigation.go_to("Clusters", article=str(article))
        elif article in articles and kind == "text":
            answers[article][kind] = articles[article].text
        elif article in articles and interest in by_interest:
            facts = explain(sieve, by_interest[interest], articles[article])
            answers[article][kind] = card_text.explanation(facts, sieve.sources())
    return answers
