"""From feeds to stored articles: downloading, parsing, polling, full text and retention."""
