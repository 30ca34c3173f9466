"""The list of article cards, for any page. ``events.cards`` takes in its clicks."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any
from zlib import crc32

from newsieve.inspection.questions import Question
from newsieve.selection.cards import Card
from newsieve.selection.lists import ListItem
from newsieve.sieve import Sieve
from newsieve.store.articles import Article
from newsieve.store.bodies import Body
from newsieve.store.editions import Reason
from newsieve_dashboard.ui import address, navigation, state
from newsieve_dashboard.ui.components import assets, card_text, question
from newsieve_dashboard.ui.state import CARDS_A_PAGE, CardsState

if TYPE_CHECKING:
    from newsieve.selection.ranking import Ranking

# So many presses of the undo key can be on their way at once.
UNDOS_OFFERED = 20
REFUSED = "You said no to this story's cluster."


@dataclass(frozen=True)
class Bar:
    """The top of a list that fills its page: whose list it is, and a heading for its lines.

    A heading that ``counts_picks`` goes on to say how many other unread cards the list has.
    """

    name: str
    heading: Callable[[Sequence[ListItem]], str]
    counts_picks: bool = False


def show(
    sieve: Sieve,
    rankings: Sequence[Ranking],
    name: str,
    select: Callable[[int], Sequence[ListItem]],
    *,
    bar: Bar | None = None,
    empty: str = "",
    notes: Mapping[int, str] | None = None,
    groups: Mapping[int, str] | None = None,
    reasons: Mapping[ListItem, Reason] | None = None,
    name_interests: bool = False,
    of_picks: bool = False,
    timeline: Mapping[int, Mapping[str, object]] | None = None,
    asking: Question | None = None,
) -> None:
    """Draw a page's one list. Seen cards keep their places for as long as its ``name`` stays.

    ``select`` is told how many lines are wanted, and may return more. ``notes`` are lines of text
    on some articles' cards, and ``groups`` headings above some. A list with groups is drawn whole.
    One that brings its ``reasons`` needs no rankings. A ``timeline`` has one line for each card,
    with these fields of its row replaced. The filter learns from how a list ``of_picks`` is read.
    A question that it is ``asking`` follows the first cards, or the last of a list with groups.
    """
    memory, name = state.session().cards, str(crc32(name.encode()))
    if memory.name != name:
        memory.name, memory.wanted, memory.sent, memory.on_screen = name, CARDS_A_PAGE, {}, []
    lines = select(memory.wanted)
    page = lines if groups else lines[: memory.wanted]
    feeds, now, notes, groups = sieve.sources(), sieve.clock(), notes or {}, groups or {}
    refused = {(each.interest.id, story) for each in rankings for story in each.feedback.refused}

    def row(card: Card) -> dict[str, object]:
        article = card.article
        said = REFUSED if (card.interest.id, article.story) in refused else None
        return (
            card_text.row(card, feeds, now, name_interests, of_picks)
            | {"group": groups.get(article.id)}
            | {"note": notes.get(article.id, said), **(timeline or {}).get(article.id, {})}
        )

    sent = {(line.article, line.interest): line for line in page}
    held = [line for each, line in memory.sent.items() if each not in sent]
    listed = {line.story for line in lines} if held else set()
    fetching = [each for each in memory.fetches.values() if not each.done()]
    data = {
        "list": name,
        "address": address.parameters(),
        "rows": list(map(row, sieve.cards(page, rankings, reasons))),
        "held": [row(x) | {"unlisted": x.article.story not in listed} for x in sieve.cards(held)],
        "more": len(lines) > len(page),
        "bar": bar and _bar(sieve, bar, lines, memory),
        "empty": empty,
        "timeline": timeline is not None,
        "interests": [(each.id, each.name) for each in sieve.interests() if name_interests],
        "undoable": [vars(action) for action in sieve.undoable(UNDOS_OFFERED)],
        "details": _details(sieve, rankings, memory),
        "question": asking and question.data(sieve, asking),
    }
    memory.sent |= sent
    assets.draw("article_list", data, key=f"article_list_{sieve.uid.hex}")
    if fetching:
        navigation.rerun_when(lambda: any(each.done() for each in fetching))


def _bar(sieve: Sieve, bar: Bar, lines: Sequence[ListItem], memory: CardsState) -> dict[str, Any]:
    unread = tuple(line.article for line in sieve.untouched(lines))
    listing = str(hash(unread))
    memory.listings[listing] = unread
    return {
        "name": bar.name,
        "heading": bar.heading(lines),
        "unread": len(unread),
        "picks": sum(not line.exploring for line in lines) if bar.counts_picks else None,
        "listing": listing,
    }


def _details(sieve: Sieve, rankings: Sequence[Ranking], memory: CardsState) -> dict[int, Any]:
    articles = sieve.articles(article for _, article, _ in memory.asked)
    interests = {interest.id: interest for interest in sieve.interests()}
    by_interest = {ranking.interest.id: ranking for ranking in rankings}
    answers: dict[int, dict[str, object]] = {article: {} for article in articles}
    for kind, article, interest in memory.asked:
        if article in articles and kind == "text":
            answers[article][kind] = _body(sieve, articles[article], memory.fetches.get(article))
        elif article in articles and interest in interests:
            ranking = by_interest.get(interest) or sieve.rank(interests[interest])
            facts = sieve.explain(ranking, articles[article])
            answers[article][kind] = card_text.explanation(facts, sieve.sources())
    return answers


def _body(sieve: Sieve, article: Article, fetch: Future[Any] | None) -> dict[str, object]:
    fetching = fetch is not None and not fetch.done()
    failure = fetch.exception() if fetch and not fetching else None
    body = sieve.bodies([article.id]).get(article.id, Body(""))
    # The demo's links are fictional.
    has_page = article.link and not state.session().in_demo
    offer = ("Fetch again" if body.full else "Fetch full text") if has_page else None
    images = sieve.preferences().load_images

    def shown(version: Body) -> str:
        return version.html if images else version.without_images()

    return {
        "html": shown(body),
        "from_feed": body.from_feed and shown(body.from_feed),
        "author": body.author,
        "comments": body.comments,
        "fetch": "Fetching…" if fetching else offer,
        "fetching": fetching,
        "failure": failure and str(failure),
    }
