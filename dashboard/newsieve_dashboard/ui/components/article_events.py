"""The clicks that come back from the list of cards. Each says what was on screen at the time."""

from functools import partial
from typing import Any

from newsieve.base.jobs import spawn
from newsieve.sieve import Sieve
from newsieve.store.labels import Kind
from newsieve_dashboard.ui import state
from newsieve_dashboard.ui.components import outbox
from newsieve_dashboard.ui.state import ArticleList

PAGE = 30
# The browser keeps the answers that it has had, so only the latest need to be sent.
QUESTIONS_ANSWERED = 12


def key_of(sieve: Sieve) -> str:
    """Return the list's key, which keeps a click in one store from reaching another."""
    return f"article_list_{sieve.uid.hex}"


def apply_events(sieve: Sieve) -> None:
    """Carry out the clicks that have not been acknowledged yet."""
    memory = state.session().articles
    outbox.receive(key_of(sieve), memory, partial(_apply, sieve, memory))


def _apply(sieve: Sieve, memory: ArticleList, event: dict[str, Any]) -> None:
    match event:
        case {"undoes": key}:
            sieve.undo(key)
        case {"kind": "label", "article": article, "value": value, "key": key}:
            sieve.label(event["interest"], [article], value and Kind(value), key)
        case {"kind": "read", "article": article, "value": value, "key": key}:
            sieve.mark_read([article], value, key)
        case {"kind": "saved", "article": article, "value": value, "key": key}:
            sieve.save([article], value, key)
        case {"kind": "read-all", "articles": shown, "listing": listing, "key": key}:
            sieve.mark_read(list({*shown, *memory.listings.get(listing, ())}), True, key)
        case {"kind": "ignore", "interest": interest, "word": word, "value": value, "key": key}:
            sieve.ignore_word(interest, word, value, key)
        case {"kind": "split", "article": article, "key": key}:
            sieve.split_story([article], key)
        case {"kind": "more", "list": memory.name, "value": loaded}:
            memory.wanted = loaded + PAGE
        case {"kind": "order", "list": memory.name, "cards": order}:
            memory.on_screen = [memory.sent[a, i] for a, i in order if (a, i) in memory.sent]
        case {"kind": "text" | "why" as kind, "article": article, "interest": interest}:
            _ask(memory, (kind, article, interest))
        case {"kind": "fetch", "article": article, "interest": interest}:
            memory.fetches[article] = spawn(partial(sieve.fetch_full_text, article))
            _ask(memory, ("text", article, interest))


def _ask(memory: ArticleList, question: tuple[str, int, int]) -> None:
    others = [each for each in memory.asked if each != question]
    memory.asked = [*others, question][-QUESTIONS_ANSWERED:]
