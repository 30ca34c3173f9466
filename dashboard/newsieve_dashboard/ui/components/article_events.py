"""The clicks that come back from the list of cards. Each says what was on screen at the time."""

from functools import partial
from typing import Any

from newsieve.errors import NewsieveError, StoreError
from newsieve.jobs import spawn
from newsieve.sieve import Sieve
from newsieve.store.labels import Kind
from newsieve_dashboard.ui import safe_text, state
from newsieve_dashboard.ui.state import ArticleList

PAGE = 30
# The browser keeps the answers that it has had, so only the latest need to be sent.
QUESTIONS_ANSWERED = 12


def key_of(sieve: Sieve) -> str:
    """Return the list's key, which keeps a click in one store from reaching another."""
    return f"article_list_{sieve.uid.hex}"


def apply_events(sieve: Sieve) -> None:
    """Carry out the clicks that have not been acknowledged yet."""
    outbox, memory = state.widget(key_of(sieve), {}).get("outbox"), state.session().articles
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


def _apply(sieve: Sieve, event: dict[str, Any], memory: ArticleList) -> None:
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
