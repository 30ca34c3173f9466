"""What to call a cluster: the words that its stories share, or else one of its headlines."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from newsieve.selection.ranking import Ranking
from newsieve.store.store import Store
from newsieve.text.document import Document
from newsieve.text.keywords import Keywords

WORDS, WORDS_IN_NAME = 10, 3
LONGEST_HEADLINE = 120
# A group that is no cluster of a fit is named by what tells it from this many other articles.
BACKGROUND = 300
# Words that agree in this many letters, as Russia and Russian do, say the same.
SAME_OPENING = 6


@dataclass(frozen=True)
class ClusterName:
    """A cluster's distinctive ``words``, those of them that are ``shared``, and a typical story."""

    words: tuple[str, ...]
    shared: tuple[str, ...]
    headline: str

    @property
    def subject(self) -> str:
        """The leading words. Words from one story each, or a single word, make no subject."""
        return ", ".join(self.shared[:WORDS_IN_NAME]) if len(self.shared) > 1 else ""

    def __str__(self) -> str:
        return self.subject or self.headline


def name_clusters(
    keywords: Keywords,
    clusters: Sequence[Sequence[Document]],
    ignored: Sequence[str] = (),
    background: Sequence[str] = (),
) -> list[ClusterName]:
    texts = [[story.prose for story in stories] for stories in clusters]
    words = keywords.of(texts, WORDS, background, ignored)
    return [_name(keywords, *each) for each in zip(clusters, words, strict=True)]


def name_groups(
    store: Store, ranking: Ranking, groups: Sequence[Sequence[int]]
) -> list[ClusterName]:
    """Name groups of articles by what sets them apart from each other and from the news."""
    ids = ranking.candidates.ids
    news = store.articles.texts(ids[:: len(ids) // BACKGROUND + 1].tolist())
    documents = [store.articles.documents(group) for group in groups]
    keywords = ranking.snapshot.derive(Keywords, Keywords)
    return name_clusters(keywords, documents, ranking.interest.settings.ignored_words, news)


def _name(keywords: Keywords, stories: Sequence[Document], words: tuple[str, ...]) -> ClusterName:
    if not stories:
        return ClusterName((), (), "")
    ((main_feed, its_stories),) = Counter(story.feed for story in stories).most_common(1)

    def is_shared(word: str) -> bool:
        feeds = Counter(story.feed for story in stories if keywords.holds(story.prose, word))
        # A word of one feed is that feed's habit, unless the cluster is mostly that feed's too.
        return len(feeds) > 1 or (feeds[main_feed] > 1 and 2 * its_stories > len(stories))

    by_opening: dict[str, str] = {}
    for word in filter(is_shared, words):
        by_opening.setdefault(word[:SAME_OPENING].casefold(), word)
    shared = tuple(by_opening.values())

    def typicality(story: Document) -> float:
        return sum(1 / place for place, w in enumerate(shared, 2) if keywords.holds(story.title, w))

    typical = max(stories, key=typicality)
    headline = typical.title or typical.text or "(No title)"
    cut = headline[:LONGEST_HEADLINE] + "…" * (len(headline) > LONGEST_HEADLINE)
    return ClusterName(words, shared, cut)
