"""What every page shares in one run: the interest, the window, and the settings being tried."""

from dataclasses import dataclass, replace
from functools import cached_property

from newsieve.ranking.ranking import Ranking
from newsieve.settings import Settings
from newsieve.sieve import Sieve
from newsieve.store.interests import Interest
from newsieve_dashboard.active_store import ActiveStore
from newsieve_dashboard.ui import state


@dataclass(frozen=True)
class PageContext:
    active: ActiveStore
    sieve: Sieve
    interests: list[Interest]
    interest: Interest
    steps_back: int
    draft: Settings | None

    @classmethod
    def of_session(cls, active: ActiveStore) -> "PageContext":
        sieve = active.sieve
        state.enter_store(sieve.uid)
        session, interests = state.session(), sieve.interests()
        interest = next((each for each in interests if each.id == session.interest), interests[0])
        session.choose_interest(interest.id)
        tried = replace(interest.settings, **session.changes)
        draft = None if tried == interest.settings else tried
        return cls(active, sieve, interests, interest, session.steps_back, draft)

    @property
    def settings(self) -> Settings:
        return self.draft or self.interest.settings

    @cached_property
    def ranking(self) -> Ranking:
        """The one fitted model from which everything on the page is drawn."""
        return self.sieve.rank(self.interest, self.steps_back, self.draft)
