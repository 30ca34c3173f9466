"""What every page shares in one run: the interest, the window, and the settings being tried."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from newsieve.base.settings import Settings
from newsieve.sieve import Sieve
from newsieve.store.interests import Interest
from newsieve_dashboard.active_store import ActiveStore
from newsieve_dashboard.ui import state
from newsieve_dashboard.ui.address import Address
from newsieve_dashboard.ui.navigation import INSPECTORS

if TYPE_CHECKING:
    from newsieve.selection.ranking import Ranking


@dataclass(frozen=True)
class PageContext:
    """One run's context. A ``combined`` page is about all interests, not only ``interest``."""

    active: ActiveStore
    sieve: Sieve
    page: str
    address: Address
    interests: list[Interest]
    interest: Interest
    combined: bool
    steps_back: int
    draft: Settings | None

    @classmethod
    def of_session(cls, active: ActiveStore, page: str) -> PageContext:
        """Return this run's context, on the page of that title."""
        sieve, address = active.sieve, Address.current()
        session, interests = state.enter_store(sieve.uid), sieve.interests()
        by_id = {each.id: each for each in interests}
        combined = address.interest not in by_id and len(interests) > 1 and page not in INSPECTORS
        interest = by_id.get(
            (session.interest if combined else address.interest) or 0, interests[0]
        )
        if (page, address) != session.place:
            session.place, session.remembered = (page, address), {}
        if interest.id != session.interest:
            session.interest, session.steps_back = interest.id, 0
        tried = replace(interest.settings, **session.tuning.draft(interest.id))
        draft = None if tried == interest.settings else tried
        # With longer windows there are fewer of them to look back over.
        while session.steps_back and sieve.windows(tried, session.steps_back)[0] is None:
            session.steps_back -= 1
        steps = 0 if page == "Read" and address.is_edition else session.steps_back
        return cls(active, sieve, page, address, interests, interest, combined, steps, draft)

    @property
    def settings(self) -> Settings:
        return self.draft or self.interest.settings

    @cached_property
    def ranking(self) -> Ranking:
        """The one fitted model from which everything on the page is drawn."""
        return self.sieve.rank(self.interest, self.steps_back, self.draft)

    @property
    def chosen(self) -> list[Interest]:
        """The interests that the page is about."""
        return self.interests if self.combined else [self.interest]

    @cached_property
    def rankings(self) -> list[Ranking]:
        return list(map(self.sieve.rank, self.interests)) if self.combined else [self.ranking]
