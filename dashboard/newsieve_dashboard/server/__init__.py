"""The server: its start, its guard, and the routes beside the pages."""
