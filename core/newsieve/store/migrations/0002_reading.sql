-- The title and text without their feed's stock text, or null where that changes nothing.
ALTER TABLE articles ADD COLUMN own_title TEXT;
ALTER TABLE articles ADD COLUMN own_text TEXT;
-- Null until the article has been compared with the rest of its feed.
ALTER TABLE articles ADD COLUMN link_words TEXT;
CREATE INDEX articles_to_clean ON articles (feed) WHERE link_words IS NULL;

-- Whether the article has been compared with others by its meaning, and whether the reader has
-- split a story that it was in.
ALTER TABLE articles ADD COLUMN grouped INTEGER NOT NULL DEFAULT 0;
ALTER TABLE articles ADD COLUMN split INTEGER NOT NULL DEFAULT 0;
CREATE INDEX articles_to_group ON articles (time) WHERE NOT grouped;

-- Apart from the articles, whose rows are rewritten and scanned far more often.
CREATE TABLE bodies (
    article INTEGER PRIMARY KEY REFERENCES articles ON DELETE CASCADE,
    author TEXT,
    comments TEXT,
    -- Whether the article's own page has been asked for, whatever came of it.
    page_asked INTEGER NOT NULL DEFAULT 0,
    -- Sanitised HTML, as the feed gave it and as fetched from that page.
    html TEXT,
    full_html TEXT
) STRICT;
ALTER TABLE feeds ADD COLUMN fetch_full_text INTEGER NOT NULL DEFAULT 0;

-- Whether the last failure was an HTTP status.
ALTER TABLE feeds ADD COLUMN answered INTEGER NOT NULL DEFAULT 0;

-- When the reader removed it, for as long as its articles wait for an undo.
ALTER TABLE feeds ADD COLUMN removed INTEGER;

-- Hosts that have lately refused requests.
CREATE TABLE busy_hosts (
    host TEXT PRIMARY KEY,
    refused INTEGER NOT NULL,
    not_before INTEGER,
    failures INTEGER NOT NULL
) STRICT;

-- The verdicts on articles up to this time are history, whatever the window's length becomes.
ALTER TABLE interests ADD COLUMN closed_until INTEGER;

-- The decision that an override belongs to, and the cluster's vote at the time. Format 1 knew
-- neither, so its overrides make one decision for each side.
ALTER TABLE overrides ADD COLUMN decision TEXT NOT NULL DEFAULT '';
ALTER TABLE overrides ADD COLUMN yes_votes INTEGER;
ALTER TABLE overrides ADD COLUMN no_votes INTEGER;
UPDATE overrides SET decision = iif(positive, 'yes', 'no');

CREATE TABLE saved (
    article INTEGER PRIMARY KEY REFERENCES articles,
    time INTEGER NOT NULL
) STRICT;

-- What the reader did, oldest first.
CREATE TABLE actions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Chosen by the sender, so that an action which arrives twice is carried out once.
    key TEXT NOT NULL UNIQUE,
    summary TEXT NOT NULL,
    -- JSON: the rows that it replaced. Null once it has been undone.
    replaced TEXT
) STRICT;

-- The items that reader apps have been given: one for each interest and story.
CREATE TABLE deliveries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    interest INTEGER NOT NULL REFERENCES interests ON DELETE CASCADE,
    article INTEGER NOT NULL REFERENCES articles ON DELETE CASCADE,
    -- In microseconds, as apps count.
    time INTEGER NOT NULL,
    -- False for a tick that was never delivered as a pick.
    pick INTEGER NOT NULL,
    kept_unread INTEGER NOT NULL,
    UNIQUE (article, interest)
) STRICT;

-- An item passes to another copy of its story, which would otherwise be delivered as new.
CREATE TRIGGER keep_deliveries BEFORE DELETE ON articles BEGIN
    UPDATE OR IGNORE deliveries SET article = coalesce(
        (SELECT max(id) FROM articles WHERE story = old.story AND id <> old.id), article
    ) WHERE article = old.id;
END;

-- An imported interest could bring a date so far ahead that it cannot be read back.
UPDATE articles SET published = NULL WHERE published >= CAST(strftime('%s', '9999-01-01') AS INTEGER);

CREATE TABLE editions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    made INTEGER NOT NULL,
    -- The times and the ids of the articles that it was chosen from.
    after INTEGER NOT NULL,
    until INTEGER NOT NULL,
    first_article INTEGER NOT NULL,
    last_article INTEGER NOT NULL,
    -- How many those were, and as JSON the interests that had ticks then.
    articles INTEGER NOT NULL,
    interests TEXT NOT NULL
) STRICT;

CREATE TABLE edition_stories (
    position INTEGER PRIMARY KEY,
    edition INTEGER NOT NULL REFERENCES editions ON DELETE CASCADE,
    part INTEGER NOT NULL,
    article INTEGER NOT NULL REFERENCES articles ON DELETE CASCADE,
    interest INTEGER NOT NULL REFERENCES interests ON DELETE CASCADE,
    -- JSON: why it was picked.
    reason TEXT NOT NULL
) STRICT;
CREATE INDEX edition_stories_by_article ON edition_stories (article);
