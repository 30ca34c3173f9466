"""All that the reader has said of one interest, read without loading the learner."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from newsieve.learning.ranking.fading import tick_weights
from newsieve.store.interests import Interest, Rule
from newsieve.store.labels import Kind, Label
from newsieve.store.overrides import Answered
from newsieve.store.store import Store
from newsieve.store.views import View


@dataclass(frozen=True)
class Feedback:
    """An interest's labels, answers, views and rules, at one ``revision`` of the articles."""

    interest: Interest
    labels: tuple[Label, ...]
    answers: tuple[Answered, ...]
    views: tuple[View, ...]
    rules: tuple[Rule, ...]
    revision: str

    @classmethod
    def read(cls, store: Store, interest: Interest) -> "Feedback":
        return cls(
            interest,
            store.labels.of(interest.id),
            store.overrides.of(interest.id),
            store.views.settled(interest.id),
            store.interests.rules(interest.id),
            store.articles.revision(),
        )

    @cached_property
    def ticks(self) -> dict[int, float]:
        """The positive set P, newest tick first, with each article's weight."""
        return tick_weights(self.labels, self.interest.settings.half_life)

    @property
    def ever_ticked(self) -> list[int]:
        """The articles of all ticks, faded and retired ones too, newest first."""
        return [label.article for label in self.labels if label.kind is not Kind.REJECTION]

    @property
    def refused(self) -> list[int]:
        """The stories of the clusters that the reader has said no to."""
        return [each.story for each in self.answers if each.override.positive is False]

    @cached_property
    def digest(self) -> str:
        """A token that changes with the articles and the feedback, but not with a setting."""
        state = self.labels, self.answers, self.views, self.revision
        return sha256(repr(state).encode()).hexdigest()
