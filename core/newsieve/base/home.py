"""Where Newsieve keeps its files."""

import os
from pathlib import Path

import platformdirs


def data_home() -> Path:
    """Return ``NEWSIEVE_HOME``, or else the platform's user data folder."""
    chosen = os.environ.get("NEWSIEVE_HOME")
    if chosen:
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("newsieve", appauthor=False)


def store_path() -> Path:
    return data_home() / "newsieve.db"
