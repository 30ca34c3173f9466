"""The words on a card."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from math import floor

from newsieve.selection.cards import Card
from newsieve.selection.explanation import Explanation, Score
from newsieve.store.articles import Article
from newsieve.store.feeds import Feed
from newsieve.store.interests import Rule
from newsieve.store.labels import Kind
from newsieve.text.lines import shorten
from newsieve_dashboard import wording

SUMMARY_CHARACTERS = 320

_LABELS = {
    Kind.TICK: "You ticked this story, so it is under Ticked.",
    Kind.RETIRED: "You ticked this story and later retired the tick. It is under Ticked.",
    Kind.REJECTION: "You said “Not this” to this story.",
}
_ANSWERS = {
    True: "You said yes to its cluster, which raises stories like it.",
    False: "You said no to its cluster, so it is no pick, and stories like it score lower.",
}
_VIEWS = {
    True: "You opened or saved it, which counts for stories like it when more news arrives.",
    False: "It has been on your screen. Unless you open it, that counts slightly against it.",
}


def row(
    card: Card, feeds: Mapping[int, Feed], now: datetime, name_interest: bool, of_picks: bool
) -> dict[str, object]:
    article, reason = card.article, card.reason
    return {
        "id": article.id,
        "story": article.story,
        "interest": card.interest.id,
        "title": article.document.title,
        "link": article.link,
        "feed": article.feed,
        "source": feeds[article.feed].title,
        "age": "undated" if article.backlog else wording.age(article.time, now),
        "time": wording.day_and_time(article.time),
        "summary": shorten(article.document.text, SUMMARY_CHARACTERS),
        "follows": card.follows and _after(card.follows, now),
        "also": _other_sources(card, feeds),
        "copies": [
            {
                "id": copy.id,
                "source": feeds[copy.feed].title,
                "title": copy.title,
                "link": copy.link,
            }
            for copy in card.copies
        ],
        "label": card.label,
        "read": card.read,
        "saved": card.saved,
        "own_note": card.note,
        "picked": reason is not None,
        "exploring": card.exploring,
        "teaches": of_picks and card.interest.settings.learn_from_reading and _by_score(card),
        "badge": _badge(card, name_interest),
        "like": card.like and card.like.document.title,
        "words": reason.words if reason else (),
        "ignored": card.interest.settings.ignored_words,
        "habit": reason and reason.source and f"you often tick this {reason.source}",
    }


def explanation(facts: Explanation, feeds: Mapping[int, Feed]) -> dict[str, object]:
    """Say why an article is or is not among the picks, and which ``answer`` would change that."""
    score = None if facts.label else facts.score
    is_decided = facts.muted_by or facts.shown_by
    return {
        "standing": _LABELS[facts.label] if facts.label else " ".join(_causes(facts, feeds)),
        "parts": _parts(score) if score else [],
        "answer": None if not score or is_decided else score.margin <= 0 or facts.answer is False,
    }


def _causes(facts: Explanation, feeds: Mapping[int, Feed]) -> list[str]:
    causes = [_standing(facts.score)]
    if not facts.offered:
        causes.append("It is outside the window that picks are drawn from.")
    if facts.muted_by:
        causes.append(f"It is muted by your rule for {_subject(facts.muted_by, feeds)}.")
    elif facts.shown_by:
        causes.append(f"You chose always to show {_subject(facts.shown_by, feeds)}.")
    if facts.answer is not None:
        causes.append(_ANSWERS[facts.answer])
    if facts.opened is not None:
        causes.append(_VIEWS[facts.opened])
    if facts.read:
        causes.append("It is marked read, and read stories leave the picks.")
    return causes


def _by_score(card: Card) -> bool:
    """Whether the filter chose the card, and not a rule, a watch or a followed story."""
    reason = card.reason
    return card.exploring or bool(reason and not reason.by_rule and not reason.heading)


def _after(earlier: Article, now: datetime) -> str:
    """Say which event a development follows."""
    day, today = earlier.time.astimezone().date(), now.astimezone().date()
    when = f"{day:%A}" if today - day < timedelta(days=7) else f"{day.day} {day:%B}"
    return f"After {'today' if day == today else when}'s “{earlier.document.title}”"


def _other_sources(card: Card, feeds: Mapping[int, Feed]) -> str | None:
    if (publishers := card.publishers) > 2:
        return f"{publishers} publishers"
    others = dict.fromkeys(copy.feed for copy in card.copies if copy.feed != card.article.feed)
    names = [feeds[feed].title for feed in others]
    if names:
        return f"also in {names[0]}" + (f" and {len(names) - 1} more" if names[1:] else "")
    return wording.count(len(card.copies), "repeat") if card.copies else None


def _badge(card: Card, name_interest: bool) -> str | None:
    badges = [
        card.interest.name
        if name_interest and (card.reason or card.label or card.exploring)
        else None,
        "Something different" if card.exploring else None,
        "Always shown" if card.reason and card.reason.by_rule else None,
        "Retired tick" if card.label is Kind.RETIRED else None,
    ]
    return " · ".join(filter(None, badges)) or None


def _subject(rule: Rule, feeds: Mapping[int, Feed]) -> str:
    return f"“{rule.words}”" if rule.feed is None else f"the feed {feeds[rule.feed].title}"


def _standing(score: Score | None) -> str:
    if score is None:
        return "Nothing is ticked yet, so it has no score."
    verdict = "enough" if score.margin > 0 else "too few"
    return (
        f"It has {_total(score)} points, which is {verdict}: a pick needs {round(score.bar)}. "
        f"That makes it number {score.rank:,} for this interest, counting earlier days."
    )


def _total(score: Score) -> int:
    """Return the points, rounded so that they never lie on the wrong side of the rounded bar."""
    return round(score.bar) + floor(score.margin)


def _parts(score: Score) -> list[tuple[str, str, int]]:
    """Return the name, the detail and the points of each part of a score that is not nought."""
    cause = "tick" if score.like_is_ticked else "Yes to"
    parts = [
        ("Its subject", f"closest to your {cause} “{score.like}”", score.subject),
        ("Its words", ", ".join(score.raising) * (score.words > 0), score.words),
        ("Its source", "how often you tick its feed and site", score.source),
        ("Your Yes", "it is like stories that you said yes to", score.yes),
        ("Your No", "it is like stories that you said no to", score.no),
        ("Other reports", f"{score.reports} reports agree", score.agreement),
    ]
    rounded = [round(points) for *_, points in parts]
    # The largest part takes up the rounding, so that the parts add up.
    rounded[rounded.index(max(rounded, key=abs))] += _total(score) - sum(rounded)
    return [(name, detail, x) for (name, detail, _), x in zip(parts, rounded, strict=True) if x]
