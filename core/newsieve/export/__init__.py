"""Articles and interests as files that other programs can read."""
