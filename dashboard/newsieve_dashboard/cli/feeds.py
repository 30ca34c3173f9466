"""Subscribing, fetching and listing feeds."""

import json
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from newsieve.base.addresses import redact
from newsieve_dashboard import wording
from newsieve_dashboard.cli.terminal import Output, say, warn, working, write

if TYPE_CHECKING:
    from newsieve.store.feeds import Feed


def add(
    addresses: Annotated[list[str], typer.Argument(metavar="ADDRESS...")],
    user_agent: Annotated[
        str, typer.Option(metavar="TEXT", help="For a site that refuses ours. Try: browser")
    ] = "",
) -> None:
    """Subscribe to and fetch feeds, pages that advertise one, or local files."""
    from newsieve.collect.net.agents import may_refuse_agent

    with working("Fetching") as (sieve, _):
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
            say(wording.added(result))
    if any(result.cause for result in results):
        raise typer.Exit(1)


def refresh(
    force: Annotated[bool, typer.Option("--force", help="Ignore the schedule.")] = False,
) -> None:
    """Fetch the feeds that are due, rank, and send the edition and alerts."""
    with working("Refreshing") as (sieve, progress):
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
    from newsieve.exchange.formats import plain_table

    with working("Listing") as (sieve, _):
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
