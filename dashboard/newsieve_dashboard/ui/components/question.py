"""“More like these?”: one question about a micro-cluster. ``events.cards`` takes the answer."""

from newsieve.inspection.questions import QUESTIONS, Question
from newsieve.sieve import Sieve
from newsieve_dashboard import wording

HEADLINES = 3


def data(sieve: Sieve, question: Question) -> dict[str, object]:
    """Return what the list of cards needs to draw a question."""
    feeds, articles = sieve.sources(), question.articles
    stories = wording.count(len(articles), "story", "stories")
    place = f"Question {question.number} of {QUESTIONS}"
    return {
        "interest": question.interest.id,
        "articles": [article.id for article in articles],
        "about": f"{question.interest.name} · {place} · {stories}",
        "name": question.name,
        "headlines": [
            {"title": each.document.title or each.document.text, "source": feeds[each.feed].title}
            for each in articles[:HEADLINES]
        ],
    }
