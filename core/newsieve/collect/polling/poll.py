"""Poll many feeds at once, politely."""

from collections.abc import Callable, Collection, Container, Iterator
from contextlib import closing
from datetime import datetime

from newsieve.collect.net.downloads import Downloads
from newsieve.collect.net.fetch import Fetch
from newsieve.collect.net.model import Download, Source
from newsieve.collect.polling.helpers import Helpers
from newsieve.collect.polling.outcome import Known, Outcome


def poll(
    sources: Collection[Source],
    now: datetime,
    busy_hosts: Container[str] = (),
    known: Known = lambda _: {},
    *,
    adding: bool = False,
    waiting: Callable[[], object] = lambda: None,
) -> Iterator[Outcome]:
    """Yield one outcome for each source, as it completes. A feed's fault is never raised.

    A web page is followed to its feed, and more freely if the reader is ``adding`` it.
    ``waiting`` is called a few times a second while no outcome arrives.
    """
    downloads, helpers = Downloads(now, busy_hosts), Helpers(now, len(sources))

    def read(fetch: Fetch) -> Outcome:
        if not isinstance(answer := downloads.get(fetch), Download):
            return answer
        # A poll in which nothing has changed need not load the parsers.
        from newsieve.collect.polling.following import Follower

        return Follower(downloads, helpers, known, adding).read(fetch, answer)

    with closing(helpers):
        for _, outcome in downloads.run(list(map(Fetch, sources)), read, waiting):
            yield outcome
