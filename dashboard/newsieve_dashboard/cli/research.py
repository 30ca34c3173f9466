"""Searching, watching, and bringing in one article."""

from typing import Annotated, Literal

import typer

from newsieve.text.lines import one_line
from newsieve_dashboard.cli.terminal import Format, Output, say, warn, working, write


def search(
    query: str,
    sort: Literal["relevance", "date"] = "relevance",
    everything: Annotated[
        bool, typer.Option("--all", help="Every matching report, and not one for each event.")
    ] = False,
    format: Format = "table",
    output: Output = None,
) -> None:
    """Search the stored articles and your notes.

    A query takes "a phrase", OR, -word, prefix*, (brackets), title:, author:, category:, note:,
    feed:, folder:, and since: and until: with a date (2025-03-31) or a number of days (7d).
    """
    query = one_line(query)
    with working("Searching") as (sieve, _):
        hits = sieve.search(query, by_date=sort == "date")
        found = [article for hit in hits for article in hit.articles[: None if everything else 1]]
        text = sieve.exports.found(query, found, format)
    write(text, format, output)
    if not found:
        warn("Nothing was found. Words match whole: end one with * to let it go on.")


def watch(
    query: Annotated[str | None, typer.Argument(metavar="[QUERY]")] = None,
    remove: Annotated[bool, typer.Option("--remove", help="End the watch.")] = False,
) -> None:
    """Keep a search as a watch, whose new matches lead Today. With no query, list the watches."""
    with working("Opening the store") as (sieve, _):
        if query is None and not remove:
            for each in sieve.watching().searches:
                say(each.query)
        else:
            sieve.watch(one_line(query or ""), on=not remove)
            say(f"{'No longer watching' if remove else 'Watching'} “{query}”.")


def save(
    address: str,
    tick: Annotated[bool, typer.Option("--tick", help="Tick it as well.")] = False,
    interest: Annotated[
        str | None, typer.Option(metavar="NAME", help="Tick it for this interest, not the first.")
    ] = None,
) -> None:
    """Bring in one article by its address, and save it."""
    from newsieve.store.labels import Kind

    tick = tick or interest is not None
    with working("Fetching") as (sieve, _):
        chosen = sieve.interest(interest)
        article = sieve.bring_in(address)
        sieve.mark([article.id], saved=True)
        if tick:
            sieve.label(chosen.id, [article.id], Kind.TICK)
    ticked = f", and ticked it for “{chosen.name}”" if tick else ""
    say(f"Saved “{article.title}” as article {article.id}{ticked}.")
