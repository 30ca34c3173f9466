"""Browser components, in plain JavaScript with no build step."""
