"""A story as the reader sees it, with the reason that it was picked."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from newsieve.ranking.ranking import Ranking
from newsieve.reading.lists import ListItem
from newsieve.reading.reasons import Reason, reasons
from newsieve.sieve import Sieve
from newsieve.store.articles import Article
from newsieve.store.interests import Interest, Rule
from newsieve.store.labels import Kind


@dataclass(frozen=True)
class Card:
    """A story in a list, with its other ``copies``. Only a pick has a reason or a rule."""

    article: Article
    copies: tuple[Article, ...]
    interest: Interest
    label: Kind | None
    read: bool
    saved: bool
    picked: bool
    exploring: bool
    reason: Reason | None
    rule: Rule | None


def cards(
    sieve: Sieve, rankings: Sequence[Ranking], lines: Sequence[ListItem], *, explained: bool = True
) -> list[Card]:
    """Return the cards of those of the lines whose articles are still stored."""
    store, stories = sieve.store, defaultdict(list)
    # A story may have been joined or split since its line was listed.
    current = store.articles.metadata_of([line.article for line in lines])
    for article in store.articles.of_stories(each.story for each in current):
        stories[article.story].append(article)
    articles = {article.id: article for copies in stories.values() for article in copies}
    read, saved = store.labels.read_stories(stories), store.saved.among(stories)
    made = {}
    for ranking in rankings:
        own = [x for x in lines if x.interest == ranking.interest.id and x.article in articles]
        rows = ranking.candidates.rows_of([line.article for line in own])
        picks = {
            x.article: r for x, r in zip(own, rows, strict=True) if r >= 0 and ranking.picked[r]
        }
        earned = [articles[id_] for id_, row in picks.items() if ranking.scores[row] > 0]
        why = reasons(store, ranking.fit, earned) if ranking.fit and explained else {}
        labels = {label.story: label.kind for label in ranking.feedback.labels}
        for line, row in zip(own, rows, strict=True):
            picked, story = line.article in picks, articles[line.article].story
            made[line] = Card(
                article=articles[line.article],
                copies=tuple(copy for copy in stories[story] if copy.id != line.article),
                interest=ranking.interest,
                label=labels.get(story),
                read=story in read,
                saved=story in saved,
                picked=picked,
                exploring=line.exploring,
                reason=why.get(line.article),
                rule=ranking.rule_for(row, "always") if picked else None,
            )
    return [made[line] for line in lines if line in made]
