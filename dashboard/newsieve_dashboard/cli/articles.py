"""Listing and ticking articles."""

from datetime import datetime
from typing import Annotated, Literal

import typer

from newsieve.errors import NewsieveError
from newsieve_dashboard import wording
from newsieve_dashboard.cli.terminal import Format, Output, warn, working, write

NO_TICKS = "Nothing is ticked yet. Find ids with `articles --all`, then run `newsieve tick ID...`."

InterestName = Annotated[
    str | None, typer.Option(metavar="NAME", help="An interest. The first is the default.")
]


def today(
    date: Annotated[
        datetime | None,
        typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="An earlier edition."),
    ] = None,
    format: Literal["table", "jsonl", "md"] = "table",
    output: Output = None,
) -> None:
    """Print the morning edition, which is made first if one is due."""
    with working("Choosing the stories") as (sieve, progress):
        if not sieve.editor.can_choose():
            raise NewsieveError(NO_TICKS)
        contents = sieve.editor.of_day(date.date()) if date else sieve.today(progress, warn)
        text = sieve.exports.edition(contents, format)
    write(text, format, output)
    if not contents.lines:
        warn("There was nothing new for your interests.")


def list_articles(
    interest: InterestName = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Every stored article, newest first, unranked.")
    ] = False,
    format: Format = "table",
    output: Output = None,
) -> None:
    """List the unread picks, best first."""
    with working("Listing" if everything else "Ranking") as (sieve, progress):
        chosen, notice = sieve.interest(interest), None
        if everything:
            text = sieve.exports.everything(format)
        else:
            notice = sieve.embed(progress) if sieve.feedback(chosen).ticks else NO_TICKS
            text = sieve.exports.picks(sieve.rank(chosen), format)
    if notice:
        warn(notice)
    write(text, format, output)


def tick(
    ids: Annotated[list[int], typer.Argument(metavar="ID...")], interest: InterestName = None
) -> None:
    """Tick articles as interesting."""
    from newsieve.store.labels import Kind

    with working("Ticking") as (sieve, _):
        chosen = sieve.interest(interest)
        sieve.label(chosen.id, ids, Kind.TICK)
    print(f"Ticked {wording.count(len(set(ids)), 'article')} for “{chosen.name}”.")
