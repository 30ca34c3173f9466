"""Named interests, with their settings and rules."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal
from uuid import UUID

from newsieve.base.settings import Settings, merged, validated
from newsieve.collect.feeds.characters import printable
from newsieve.errors import NewsieveError
from newsieve.store.database import Tables
from newsieve.text.query import literal

LONGEST_NAME = 60


@dataclass(frozen=True)
class Rule:
    """Mute, or always show, the articles of a feed, or those that match the query ``words``."""

    action: Literal["mute", "always"]
    words: str | None = None
    feed: int | None = None


@dataclass(frozen=True)
class Interest:
    id: int
    uid: UUID
    name: str
    settings: Settings


class Interests(Tables):
    def all(self) -> list[Interest]:
        rows = self._db.rows("SELECT id, uid, name, settings FROM interests ORDER BY id")
        return [
            Interest(id_, UUID(uid), name, validated(Settings, json.loads(settings)))
            for id_, uid, name, settings in rows
        ]

    def find(self, name: str | None) -> Interest | None:
        """Return the interest of that name, in any case, or with no name the first one."""
        for interest in self.all():
            if name is None or interest.name.casefold() == tidy_name(name).casefold():
                return interest
        return None

    def named(self, name: str | None = None) -> Interest:
        if interest := self.find(name):
            return interest
        names = ", ".join(f"“{interest.name}”" for interest in self.all())
        raise NewsieveError(f"No interest is called “{name}”. The interests are {names}.")

    def create(self, name: str) -> Interest:
        with self._db.transaction():
            self._db.run("INSERT INTO interests (name) VALUES (?)", self._free(name, None))
            return self.named(name)

    def adopt_uid(self, interest: int, uid: UUID) -> None:
        """Give an interest the uid that it had before, unless another has it now."""
        sql = "UPDATE interests SET uid = ?1 WHERE id = ?2"
        self._db.run(f"{sql} AND ?1 NOT IN (SELECT uid FROM interests)", uid.hex.upper(), interest)

    def rename(self, interest: int, name: str) -> None:
        with self._db.transaction():
            self._db.update("interests", [interest], name=self._free(name, interest))

    def delete(self, interest: int) -> None:
        with self._db.transaction():
            if [each.id for each in self.all()] == [interest]:
                raise NewsieveError("The only interest cannot be deleted. Create another first.")
            self._db.run("DELETE FROM interests WHERE id = ?", interest)

    def stored_settings(self, interest: int) -> dict[str, Any]:
        """Return the settings that differ from the defaults, with any of a later version."""
        stored = self._db.value("SELECT settings FROM interests WHERE id = ?", interest)
        return dict(json.loads(stored or "{}"))

    def configure(self, interest: int, values: Mapping[str, Any]) -> None:
        """Change some settings, and leave the others as they are stored now."""
        with self._db.transaction():
            stored = json.dumps(merged(Settings, self.stored_settings(interest), values))
            self._db.update("interests", [interest], settings=stored)

    def rules(self, interest: int) -> tuple[Rule, ...]:
        sql = "SELECT action, words, feed, is_query FROM rules WHERE interest = ? ORDER BY rowid"
        return tuple(
            Rule(action, words if is_query else words and literal(words), feed)
            for action, words, feed, is_query in self._db.rows(sql, interest)
        )

    def all_rules(self) -> str:
        """Return a text that changes whenever any interest's rules do. With none it is empty."""
        sql = "SELECT group_concat(json_array(interest, action, words, feed)) FROM rules"
        return str(self._db.value(sql) or "")

    def set_rules(self, interest: int, rules: Iterable[Rule]) -> None:
        with self._db.transaction():
            self._db.run("DELETE FROM rules WHERE interest = ?", interest)
            self._db.run_many(
                """INSERT INTO rules SELECT id, ?1, ?2, ?3, true FROM interests
                   WHERE id = ?4 AND (?3 IS NULL OR ?3 IN (SELECT id FROM feeds))""",
                [(r.action, r.words, r.feed, interest) for r in dict.fromkeys(rules)],
            )

    def _free(self, name: str, owner: int | None) -> str:
        name = tidy_name(name)
        if not 0 < len(name) <= LONGEST_NAME:
            raise NewsieveError(f"An interest needs a name of 1 to {LONGEST_NAME} characters.")
        if any(i.name.casefold() == name.casefold() and i.id != owner for i in self.all()):
            raise NewsieveError(f"There is already an interest called “{name}”.")
        return name


def tidy_name(name: str) -> str:
    return " ".join(printable(name).split())
