"""The edition as the Today page asks for it."""

from dataclasses import dataclass

from newsieve.selection.items import ListItem
from newsieve.sieve import Sieve
from newsieve.store.editions import Edition, Reason


@dataclass(frozen=True)
class Outlook:
    spare: int
    arrived: int


def find(sieve: Sieve, edition: int | None = None) -> Edition | None:
    return sieve.store.editions.get(edition)


def contents(sieve: Sieve, edition: Edition) -> dict[ListItem, Reason]:
    found = sieve.editor.today(edition.id)
    return found.reasons if found else {}


def left_to_read(sieve: Sieve) -> int:
    return sieve.editor.left_to_read()


def outlook(sieve: Sieve, edition: Edition) -> Outlook | None:
    rankings = [ranking for each in sieve.interests() if (ranking := sieve.at_hand(each))]
    if len(rankings) < len(sieve.interests()):
        return None
    return Outlook(sieve.editor.left_out(edition, rankings).total(), 0)


def taught(sieve: Sieve) -> bool:
    return sieve.editor.has_subjects()


def is_superseded(sieve: Sieve, edition: Edition) -> bool:
    return sieve.editor.is_superseded(edition)


def should_wait(sieve: Sieve) -> bool:
    return sieve.editor.today() is None


def publish(sieve: Sieve) -> Edition:
    return sieve.today().edition


def choose_again(sieve: Sieve, edition: Edition) -> None:
    sieve.editor.choose_again(edition)


def extend(sieve: Sieve, edition: Edition, part: int) -> None:
    sieve.editor.extend(edition, part)
