"""An analyst's work beyond reading: searches, watches, notes, threads, briefings and sources."""
