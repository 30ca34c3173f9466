"""Subscribing, fetching and listing feeds."""

import json
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from newsieve.base.limits import MAX_BYTES
from newsieve.errors import FeedError
from newsieve_dashboard import wording
from newsieve_dashboard.cli.terminal import Output, open_sieve, progress_bar, warn, write

if TYPE_CHECKING:
    from newsieve.store.feeds import Feed


def add(
    addresses: Annotated[list[str], typer.Argument(metavar="ADDRESS...")],
    user_agent: Annotated[
        str, typer.Option(metavar="TEXT", help="For a site that refuses ours. Try: browser")
    ] = "",
) -> None:
    """Subscribe to and fetch feeds, pages that advertise one, or local files."""
    from newsieve.base.addresses import redact
    from newsieve.collect.net.agents import may_refuse_agent
    from newsieve.exchange.formats import one_line

    with open_sieve() as sieve, progress_bar("Fetching"):
        results = sieve.add_feeds(addresses, user_agent)
    for result in results:
        if result.cause:
            advice = ". Add one of these:" if result.choices else ""
            if result.article:
                advice = ". `newsieve save` brings it in"
                advice += ". To follow the whole site, add:" if result.choices else "."
            if may_refuse_agent(result.cause) and not user_agent:
                advice = ". If it opens in a browser, add it with `--user-agent browser`."
            warn(f"{result.address}: {result.cause}{advice}")
            for choice in result.choices:
                warn(f"- {redact(choice.url)}" + (f" ({choice.title})" if choice.title else ""))
        else:
            print(one_line(wording.added(result)))
    if any(result.cause for result in results):
        raise typer.Exit(1)


def import_list(file: Path) -> None:
    """Subscribe to an OPML list, a zip with one, or a list of addresses, without fetching."""
    try:
        with file.open("rb") as stream:
            opml = stream.read(MAX_BYTES + 1)
        with open_sieve() as sieve:
            imported = sieve.import_opml(opml)
    except OSError as error:
        raise FeedError(f"{file}: {error.strerror}.") from error
    except FeedError as error:
        raise FeedError(f"{file}: {error}") from error
    print(
        wording.imported(imported) + (" `newsieve refresh` fetches them." if imported.new else "")
    )
    for problem in imported.problems:
        warn(f"{file}: {problem}")
    if imported.problems:
        raise typer.Exit(1)


def refresh(
    force: Annotated[bool, typer.Option("--force", help="Ignore the schedule.")] = False,
) -> None:
    """Fetch the feeds that are due, rank, and send the edition and alerts."""
    with open_sieve() as sieve, progress_bar("Refreshing") as progress:
        results = sieve.update(force, progress, warn)
    failures = [result for result in results if result.cause]
    for failure in failures:
        warn(f"{failure.address}: {failure.cause}")
    articles = wording.count(sum(result.new_articles for result in results), "new article")
    waiting = sum(result.waiting for result in results)
    checked = wording.count(len(results) - waiting, "feed")
    later = f" Waiting for a busy site: {wording.count(waiting, 'feed')}." if waiting else ""
    print(f"Checked {checked}: {articles}, {len(failures)} failed.{later}")


def list_feeds(
    format: Literal["table", "jsonl", "opml"] = "table",
    output: Output = None,
    passwords: Annotated[
        bool, typer.Option("--passwords", help="Keep passwords and keys in OPML addresses.")
    ] = False,
) -> None:
    """List the subscriptions and their health."""
    from newsieve.base.addresses import redact
    from newsieve.exchange.formats import plain_table

    with open_sieve() as sieve:
        feeds, now = sieve.feeds(), sieve.clock()
        if format == "opml":
            text = sieve.exports.opml(passwords=passwords)
            if not passwords and (notice := wording.passwords_left_out(feeds)):
                warn(f"{notice} Add --passwords to keep them.")
        elif format == "jsonl":
            text = "".join(f"{json.dumps(_record(feed, now))}\n" for feed in feeds)
        else:
            rows = [(f.folder or "", f.title, redact(f.url), wording.health(f, now)) for f in feeds]
            text = plain_table(("folder", "title", "address", "health"), rows)
            for one, other in sieve.feed_report().twins:
                pair = f"{redact(one.url)} and {redact(other.url)}"
                warn(f"{pair} carry the same items. You can keep one on the Feeds page.")
    write(text, format, output, private=passwords or format == "jsonl")


def _record(feed: "Feed", now: datetime) -> dict[str, object]:
    checked, succeeded = feed.health.checked, feed.health.succeeded
    return {
        "url": feed.url,
        "title": feed.title,
        "folder": feed.folder,
        "status": feed.status,
        "error": feed.health.cause,
        "last_checked": checked and f"{checked:%Y-%m-%dT%H:%M:%SZ}",
        "last_success": succeeded and f"{succeeded:%Y-%m-%dT%H:%M:%SZ}",
        "health": wording.health(feed, now),
    }
