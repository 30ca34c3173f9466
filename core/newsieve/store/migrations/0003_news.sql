
-- The categories that a feed gives an item, one on each line.
ALTER TABLE bodies ADD COLUMN categories TEXT;

-- The index gains authors and categories, and its words are now folded by `text/folding.py`.
DROP TABLE search;
CREATE VIRTUAL TABLE search USING fts5 (
    title, text, author, categories,
    content = '',
    tokenize = "unicode61 remove_diacritics 0 categories 'L* N* M* Co'"
);
INSERT INTO search (rowid, title, text, author, categories)
SELECT id, folded(title), folded(text), folded(author), ''
FROM articles LEFT JOIN bodies ON article = id;

-- The words of an older rule, also of one that Undo brings back, are a phrase and not a query.
ALTER TABLE rules ADD COLUMN is_query INTEGER NOT NULL DEFAULT 0;

CREATE TABLE watches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    query TEXT NOT NULL UNIQUE,
    -- The id and the time of the newest article when the watch was made.
    last_article INTEGER NOT NULL,
    made INTEGER NOT NULL
) STRICT;

CREATE TABLE notes (
    article INTEGER PRIMARY KEY REFERENCES articles,
    note TEXT NOT NULL
) STRICT;

-- A story may now have an item in Today's feed, beside the one in its interest's.
DROP TRIGGER keep_deliveries;
ALTER TABLE deliveries RENAME TO old_deliveries;
CREATE TABLE deliveries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    interest INTEGER NOT NULL REFERENCES interests ON DELETE CASCADE,
    article INTEGER NOT NULL REFERENCES articles ON DELETE CASCADE,
    -- In microseconds, as apps count.
    time INTEGER NOT NULL,
    -- False for a tick that was never delivered as a pick.
    pick INTEGER NOT NULL,
    kept_unread INTEGER NOT NULL,
    today INTEGER NOT NULL,
    UNIQUE (article, interest, today)
) STRICT;
UPDATE sqlite_sequence SET name = 'deliveries' WHERE name = 'old_deliveries';
INSERT INTO deliveries SELECT *, 0 FROM old_deliveries;
DROP TABLE old_deliveries;

-- An item passes to another copy of its story, which would otherwise be delivered as new.
CREATE TRIGGER keep_deliveries BEFORE DELETE ON articles BEGIN
    UPDATE OR IGNORE deliveries SET article = coalesce(
        (SELECT max(id) FROM articles WHERE story = old.story AND id <> old.id), article
    ) WHERE article = old.id;
END;

-- Where messages go. The addresses are kept out of the store, and so out of backups.
CREATE TABLE destinations (
    id TEXT PRIMARY KEY,
    -- The watches' matches up to this article have been queued.
    last_article INTEGER NOT NULL,
    -- When a message was last sent or tried, and why it failed if it did.
    tried INTEGER,
    cause TEXT
) STRICT;

-- The stories to send to each destination. A row stays once sent, so that none is sent twice.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY,
    destination TEXT NOT NULL REFERENCES destinations ON DELETE CASCADE,
    -- The local date of the edition, or null for a watch's match.
    day TEXT,
    article INTEGER REFERENCES articles ON DELETE SET NULL,
    heading TEXT NOT NULL,
    -- JSON: what the message says of the story. Null once it has been sent.
    story TEXT
) STRICT;
CREATE INDEX outbox_by_article ON outbox (article);
CREATE TRIGGER forget_sent BEFORE DELETE ON articles BEGIN
    DELETE FROM outbox WHERE article = old.id AND story IS NULL;
END;

-- When a feed last had a gap or a flood, and which.
ALTER TABLE feeds ADD COLUMN lost INTEGER;
ALTER TABLE feeds ADD COLUMN loss TEXT;

-- A link such as "#2" was resolved against its feed's whole address, with any token in its query.
CREATE TEMP TABLE queried AS
SELECT id AS feed, page || '#' AS clean, page || query || '#' AS leaked FROM (
    SELECT id, substr(url, 1, instr(url, '?') - 1) AS page, substr(url, instr(url, '?')) AS query
    FROM feeds WHERE instr(url, '?')
);
UPDATE articles SET link = replace(link, leaked, clean)
FROM queried WHERE queried.feed = articles.feed AND instr(link, leaked);
UPDATE bodies SET html = replace(html, replace(leaked, '&', '&amp;'), clean),
                  comments = replace(comments, leaked, clean)
FROM articles JOIN queried USING (feed) WHERE article = id;
DROP TABLE queried;

-- The affair that an article's event belongs to, named after one of its first stories.
ALTER TABLE articles ADD COLUMN thread INTEGER;
CREATE INDEX articles_by_thread ON articles (thread);
-- The last two weeks are grouped again, which gives them their threads.
UPDATE articles SET grouped = 0 WHERE time > (SELECT max(time) FROM articles) - 14 * 24 * 60 * 60;

-- The rules that held when an edition's stories were chosen.
ALTER TABLE editions ADD COLUMN rules TEXT NOT NULL DEFAULT '';
UPDATE editions SET rules = coalesce(
    (SELECT group_concat(json_array(interest, action, words, feed)) FROM rules), ''
);

-- What a feed's server is sent in place of our own user agent.
ALTER TABLE feeds ADD COLUMN user_agent TEXT;

-- An article of each thread that the reader follows, and the last to have arrived by then.
CREATE TABLE follows (
    article INTEGER PRIMARY KEY REFERENCES articles ON DELETE CASCADE,
    last_article INTEGER NOT NULL
) STRICT;

-- When that article goes, the newest of its thread takes over.
CREATE TRIGGER keep_follows BEFORE DELETE ON articles WHEN old.id IN (SELECT article FROM follows)
BEGIN
    UPDATE OR IGNORE follows SET article = coalesce(
        (SELECT max(id) FROM articles WHERE thread = old.thread AND id <> old.id), article
    ) WHERE article = old.id;
END;

-- The last article that each thread had when the reader last looked at it.
CREATE TABLE thread_looks (
    article INTEGER PRIMARY KEY REFERENCES articles ON DELETE CASCADE
) STRICT;

-- The picks that were on screen, and whether the reader opened them.
CREATE TABLE views (
    interest INTEGER NOT NULL REFERENCES interests ON DELETE CASCADE,
    article INTEGER NOT NULL REFERENCES articles ON DELETE CASCADE,
    opened INTEGER NOT NULL,
    time INTEGER NOT NULL,
    -- The highest article id at that time. A view counts once there is a higher one.
    newest_article INTEGER NOT NULL,
    PRIMARY KEY (interest, article)
) STRICT, WITHOUT ROWID;
CREATE INDEX views_by_article ON views (article);

-- The answers of a spot check become old labels.
INSERT INTO views
SELECT interest, article, wanted, first_seen, 0 FROM spot_checks JOIN articles ON id = article;
DROP TABLE spot_checks;

-- Verdicts are only history now, so one that was guessed afterwards is like any other.
ALTER TABLE verdicts DROP COLUMN provisional;

-- A question that was skipped is kept, so that it is not asked again. An answer fades by its time.
ALTER TABLE overrides ADD COLUMN skipped INTEGER NOT NULL DEFAULT 0;
ALTER TABLE overrides ADD COLUMN time INTEGER;
