"""The events of the list of cards. Each says what was on screen when it was made."""

from functools import partial

from pydantic import NonNegativeInt

from newsieve.base.jobs import spawn
from newsieve.sieve import Sieve
from newsieve.store.interests import Rule
from newsieve.store.labels import Kind
from newsieve.store.overrides import Override
from newsieve_dashboard import wording
from newsieve_dashboard.ui import state
from newsieve_dashboard.ui.events.channel import ActionKey, Id, event
from newsieve_dashboard.ui.state import Detail


@event
def label(sieve: Sieve, interest: Id, article: Id, value: Kind | None, key: ActionKey) -> None:
    sieve.label(interest, [article], value, key)


@event
def mark(
    sieve: Sieve,
    article: Id,
    key: ActionKey,
    read: bool | None = None,
    saved: bool | None = None,
    note: str | None = None,
) -> None:
    sieve.mark([article], key, read=read, saved=saved, note=note)


@event
def mark_all_read(sieve: Sieve, articles: list[Id], listing: str, key: ActionKey) -> None:
    """Mark the cards on screen, and the rest of the list as it was in that ``listing``."""
    listed = state.session().cards.listings.get(listing, ())
    sieve.mark(list({*articles, *listed}), key, read=True)


@event
def note_views(sieve: Sieve, cards: list[tuple[Id, Id]], opened: bool) -> None:
    """Take the picks that were on screen or were opened, each as its article and its interest."""
    for interest in {interest for _, interest in cards}:
        articles = [article for article, its in cards if its == interest]
        sieve.note_views(interest, articles, opened=opened)


@event
def answer(
    sieve: Sieve, interest: Id, articles: list[Id], value: bool | None, key: ActionKey
) -> None:
    sieve.answer(interest, articles, Override(key, value))


@event
def mute(sieve: Sieve, interest: Id | None, subject: Id | str, key: ActionKey) -> None:
    """Mute a feed, or searches with commas between, for one interest or else for all."""
    if isinstance(subject, int):
        rules = [Rule("mute", feed=subject)]
    else:
        rules = [Rule("mute", words) for words in wording.between_commas(subject)]
    interests = [interest] if interest else [each.id for each in sieve.interests()]
    sieve.change_rules(interests, add=rules, key=key)


@event
def ignore_word(sieve: Sieve, interest: Id, word: str, value: bool, key: ActionKey) -> None:
    sieve.ignore_word(interest, word, value, key)


@event
def split(sieve: Sieve, article: Id, key: ActionKey) -> None:
    sieve.split_story([article], key)


@event
def undo(sieve: Sieve, key: ActionKey) -> None:
    sieve.undo(key)


@event
def load_more(_: Sieve, name: str, loaded: NonNegativeInt) -> None:
    cards = state.session().cards
    if name == cards.name:
        cards.wanted = loaded + state.CARDS_A_PAGE


@event
def note_order(_: Sieve, name: str, order: list[tuple[Id, Id]]) -> None:
    """Take the order of the cards on screen, each as its article and its interest."""
    cards = state.session().cards
    if name == cards.name:
        cards.on_screen = [cards.sent[each] for each in order if each in cards.sent]


@event
def open_detail(_: Sieve, detail: Detail, article: Id, interest: Id) -> None:
    state.session().cards.asked[detail, article, interest] = True


@event
def fetch_full_text(sieve: Sieve, article: Id, interest: Id) -> None:
    cards = state.session().cards
    cards.fetches[article] = spawn(partial(sieve.fetch_full_text, article))
    cards.asked["text", article, interest] = True
