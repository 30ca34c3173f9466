"""The store's tables, over one database."""

import json
from pathlib import Path
from typing import Any
from uuid import UUID

from newsieve.base.settings import Preferences, merged, validated
from newsieve.store.actions import Actions
from newsieve.store.article_writer import ArticleWriter
from newsieve.store.articles import Articles
from newsieve.store.bodies import Bodies
from newsieve.store.chronology import Chronology
from newsieve.store.database import Database
from newsieve.store.deliveries import Deliveries
from newsieve.store.editions import Editions
from newsieve.store.erasure import Erasure
from newsieve.store.feeds import Feeds
from newsieve.store.follows import Follows
from newsieve.store.interests import Interests
from newsieve.store.labels import Labels
from newsieve.store.notes import Notes
from newsieve.store.outbox import Outbox
from newsieve.store.overrides import Overrides
from newsieve.store.saved import Saved
from newsieve.store.search import Search
from newsieve.store.sites import Sites
from newsieve.store.stories import Stories
from newsieve.store.verdicts import Verdicts
from newsieve.store.views import Views
from newsieve.store.watches import Watches


class Store:
    def __init__(self, path: Path) -> None:
        self.database = Database(path)
        self.articles = Articles(self.database)
        self.bodies = Bodies(self.database)
        self.feeds = Feeds(self.database)
        self.interests = Interests(self.database)
        self.search = Search(self.database)
        self.watches = Watches(self.database)
        self.sites = Sites(self.database)
        self.follows = Follows(self.database)
        self.notes = Notes(self.database)
        self.labels = Labels(self.database)
        self.writer = ArticleWriter(self.database)
        self.chronology = Chronology(self.database)
        self.overrides = Overrides(self.database)
        self.saved = Saved(self.database)
        self.editions = Editions(self.database)
        self.erasure = Erasure(self.database)
        self.actions = Actions(self.database)
        self.verdicts = Verdicts(self.database)
        self.outbox = Outbox(self.database)
        self.deliveries = Deliveries(self.database)
        self.views = Views(self.database)
        self.stories = Stories(self.database)

    @property
    def uid(self) -> UUID:
        """Tells this store's article ids from those of any other."""
        return UUID(self.database.value("SELECT value FROM settings WHERE name = 'uid'"))

    def close(self) -> None:
        self.database.close()

    def preferences(self) -> Preferences:
        return validated(Preferences, self._stored_preferences())

    def prefer(self, **values: Any) -> None:
        """Change some preferences, and leave the others as they are stored now."""
        with self.database.transaction():
            stored = json.dumps(merged(Preferences, self._stored_preferences(), values))
            self.database.run("INSERT OR REPLACE INTO settings VALUES ('preferences', ?)", stored)

    def _stored_preferences(self) -> Any:
        stored = self.database.value("SELECT value FROM settings WHERE name = 'preferences'")
        return json.loads(stored or "{}")
