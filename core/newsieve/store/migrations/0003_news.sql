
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
