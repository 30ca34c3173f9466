"""Listing and ticking articles."""

from typing import Annotated, Literal

import typer

from newsieve_dashboard import wording
from newsieve_dashboard.cli.terminal import Output, open_sieve, progress_bar, warn, write

InterestName = Annotated[
    str | None, typer.Option(metavar="NAME", help="An interest. The first is the default.")
]


def list_articles(
    interest: InterestName = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Every stored article, newest first, unranked.")
    ] = False,
    format: Literal["table", "jsonl", "csv", "md", "atom"] = "table",
    output: Output = None,
) -> None:
    """List the unread picks, best first."""
    from newsieve.exchange import digest

    with open_sieve() as sieve:
        chosen = sieve.interest(interest)
        if everything:
            write(digest.of_everything(sieve, format), format, output)
            return
        if sieve.feedback(chosen).ticks:
            with progress_bar() as progress:
                if notice := sieve.embed(progress):
                    warn(notice)
        else:
            warn("Nothing is ticked yet. Find ids with --all, then run `newsieve tick ID...`.")
        write(digest.of_picks(sieve, chosen, format), format, output)


def tick(
    ids: Annotated[list[int], typer.Argument(metavar="ID...")], interest: InterestName = None
) -> None:
    """Tick articles as interesting."""
    from newsieve.store.labels import Kind

    with open_sieve() as sieve:
        chosen = sieve.interest(interest)
        sieve.label(chosen.id, ids, Kind.TICK)
    print(f"Ticked {wording.count(len(set(ids)), 'article')} for “{chosen.name}”.")
