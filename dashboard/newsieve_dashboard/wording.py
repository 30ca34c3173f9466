"""Numbers, times and feed health in plain words, for pages and commands alike."""

import re
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from newsieve.collect.collector import Polled
    from newsieve.exchange.history import ImportedStars
    from newsieve.exchange.subscriptions import Imported
    from newsieve.store.feeds import Feed


def count(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def duration(length: timedelta) -> str:
    minutes = round(length.total_seconds() / 60)
    if minutes < 60:
        return count(max(minutes, 1), "minute")
    if minutes < 48 * 60:
        return count(minutes // 60, "hour")
    return count(minutes // (24 * 60), "day")


def age(time: datetime, now: datetime) -> str:
    return "just now" if now - time < timedelta(minutes=1) else f"{duration(now - time)} ago"


def day(when: date) -> str:
    return f"{when:%a} {when.day} {when:%b}"


def day_and_time(time: datetime) -> str:
    """Return a time in the zone of this computer, which is the reader's."""
    local = time.astimezone()
    return f"{day(local)} {local:%H:%M}"


def period(after: datetime, until: datetime) -> str:
    return f"{day_and_time(after)} to {day_and_time(until)}"


def between_commas(text: str) -> list[str]:
    """Return the searches in a text. A comma inside quotation marks does not part them."""
    return [each.strip() for each in re.findall('(?:"[^"]*"|[^,])+', text) if each.strip()]


def feed_names(feeds: Iterable["Feed"]) -> dict[int, str]:
    """Return a different name for each feed, since widgets tell options apart by name."""
    names: dict[str, int] = {}
    for feed in sorted(feeds, key=lambda feed: feed.title.casefold()):
        names[f"{feed.title} ({feed.id})" if feed.title in names else feed.title] = feed.id
    return {feed: name for name, feed in names.items()}


def health(feed: "Feed", now: datetime) -> str:
    state = feed.health
    if feed.paused:
        return "Paused."
    if state.waiting:
        read = f"Last read {age(state.succeeded, now)}" if state.succeeded else "Not fetched yet"
        return f"Waiting its turn, since its site is busy. {read}."
    if state.checked is None:
        return "Waiting to be tried again." if state.failures else "Not fetched yet."
    if state.cause is None:
        loss = feed.recent_loss(now)
        verdict = f"{loss.cause} ({age(loss.time, now)})" if loss else "Working"
        return f"{verdict}. Checked {age(state.checked, now)}."
    cause = state.cause[0].upper() + state.cause[1:].rstrip(".") + "."
    if state.gone:
        return f"{cause} It is no longer checked."
    history = (
        f"Last worked {age(state.succeeded, now)}" if state.succeeded else "It has never worked"
    )
    if state.not_before and state.not_before > now:
        return f"{cause} Waiting {duration(state.not_before - now)}, as it asked. {history}."
    repeats = f" Failed {state.failures:,} times in a row." if state.failures > 1 else ""
    return f"{cause}{repeats} {history}."


def passwords_left_out(feeds: Iterable["Feed"]) -> str | None:
    """Return which feeds lose their passwords in an OPML list, if any do."""
    titles = ", ".join(f"“{feed.title}”" for feed in feeds if feed.has_password)
    return f"The list leaves out the passwords or keys of {titles}." if titles else None


def added(result: "Polled") -> str:
    if known := result.subscribed_as:
        where = f", in {known.folder}" if known.folder else ""
        paused = " It is paused, until you resume it." if known.paused else ""
        return f"You already have {known.title}{where}.{paused}"
    if result.waiting:
        return f"Added {result.address}. Its site is busy, so it will be fetched later."
    return f"Added {result.title or result.address}: {count(result.new_articles, 'new article')}."


def imported(result: "Imported") -> str:
    if not result.new:
        known = f"You already had {count(result.present, 'feed')} of this list."
        return f"No new feeds. {known}" if result.present else "The list has no feeds to add."
    present = f", and already had {result.present:,}" if result.present else ""
    return f"Subscribed to {count(result.new, 'new feed')}{present}."


def starred(result: "ImportedStars") -> str:
    name = f"{'the new interest ' if result.created else ''}“{result.interest.name}”"
    if not result.ticked:
        return f"Nothing new: {name} already has the file's {count(result.present, 'star')}."
    present = f" It already had {result.present:,}." if result.present else ""
    older = f" Kept as retired ticks, which do not teach: {count(result.retired, 'older star')}."
    return (
        f"Ticked {count(result.ticked, 'star')} for {name}.{present}{older * bool(result.retired)}"
    )
