"""Putting a briefing together. Its text is the publishers' and the reader's."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import TYPE_CHECKING

from newsieve.exchange.briefing import Briefing, story
from newsieve.selection import choice
from newsieve.store.articles import Article
from newsieve.store.labels import Kind
from newsieve.store.store import Store
from newsieve.stories.lead import clearest, spelling

if TYPE_CHECKING:
    from newsieve.selection.ranking import Ranking

NO_BEAT = "Other stories"
_DAY = timedelta(days=1)


def briefing(store: Store, title: str, headings: Mapping[int, str]) -> Briefing:
    """Return the events of some articles, each once, under the heading given for its article."""
    feeds, leads = store.feeds.by_id(), store.articles.get(headings)
    reports = store.articles.by_story(each.story for each in leads.values())
    notes, sections = store.notes.of(reports), defaultdict(list)
    for lead in leads.values():
        if own := reports.pop(lead.story, None):
            told = story(_with_summary(store, lead, own), own, feeds)
            sections[headings[lead.id]].append(replace(told, note=notes.get(lead.story, "")))
    return Briefing(title, dict(sorted(sections.items(), key=lambda each: each[0] == NO_BEAT)))


def _with_summary(store: Store, lead: Article, reports: list[Article]) -> Article:
    """Return the lead or, if its feed gave only a headline, the clearest report with a text."""
    if lead.document.text or not (fuller := [each for each in reports if each.document.text]):
        return lead
    return clearest(fuller, reports, spelling(store.sites.newest_texts(lead.feed)))


def main_events(
    store: Store, rankings: Sequence[Ranking], first: date, last: date, beat: int | None
) -> dict[int, str]:
    """Return the article that leads each main event of some days, with the name of its beat."""
    start, end = (datetime.combine(day, time()).astimezone() for day in (first, last + _DAY))
    names = {each.interest.id: each.interest.name for each in rankings}
    chosen = choice.main_events(
        store, rankings, (start, end), store.preferences().edition_size, beat
    )
    return {each.article: names[each.interest] for each in chosen}


def beats(store: Store, rankings: Sequence[Ranking], articles: Iterable[int]) -> dict[int, str]:
    """Return each article's beat: the interest that ticked it, or that picks it most surely."""
    stored = store.articles.metadata_of(list(articles))
    best = dict.fromkeys((each.id for each in stored), (False, 0.0, NO_BEAT))
    for ranking in rankings:
        labels = {label.story: label.kind for label in ranking.feedback.labels}
        for each, row in zip(stored, ranking.candidates.rows_of(list(best)), strict=True):
            score = float(ranking.scores[row]) if row >= 0 and ranking.fit else 0.0
            ticked = each.story in labels
            if labels.get(each.story) is not Kind.REJECTION and (ticked, score) > best[each.id][:2]:
                best[each.id] = ticked, score, ranking.interest.name
    return {article: name for article, (_, _, name) in best.items()}
