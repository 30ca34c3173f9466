"""Which store the dashboard shows: the reader's own, or the demo's."""

from __future__ import annotations

from newsieve.base.home import data_home
from newsieve.errors import NewsieveError
from newsieve.sieve import Sieve


def _open_demo() -> Sieve:
    from newsieve_samples.demo import open_demo

    return open_demo(data_home())


class ActiveStore:
    """The store that all tabs show: the demo if asked for, or if there are no feeds yet."""

    def __init__(self, *, demo: bool) -> None:
        self.own = Sieve()
        self._demo_was_asked_for = demo
        self._demo = _open_demo() if demo or self._is_new_reader() else None
        self.sieves = list(filter(None, (self.own, self._demo)))

    @property
    def in_demo(self) -> bool:
        return self._demo is not None and (self._demo_was_asked_for or self._is_new_reader())

    @property
    def sieve(self) -> Sieve:
        return self._demo if self._demo and self.in_demo else self.own

    def loads_images(self) -> bool:
        """Return whether remote images are on. A page must still load to say what has failed."""
        try:
            return self.sieve.preferences().load_images
        except NewsieveError:
            return False

    def leave_demo(self) -> None:
        self._demo_was_asked_for = False
        self.own.prefer(left_demo=True)

    def _is_new_reader(self) -> bool:
        own = self.own
        return not (own.preferences().left_demo or own.has_articles() or own.feeds())
