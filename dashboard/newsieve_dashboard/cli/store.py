"""Backing up and restoring the store."""

from datetime import UTC, datetime
from pathlib import Path

from newsieve.base.home import store_path
from newsieve_dashboard.cli.terminal import progress_bar


def backup(file: Path) -> None:
    """Copy the store to one file, even while the dashboard runs."""
    from newsieve.store.backup import back_up

    with progress_bar("Backing up"):
        back_up(store_path(), file)
    print(f"Backed up to {file}.")


def restore(file: Path) -> None:
    """Replace the store with a backup, and keep the store that it replaces."""
    from newsieve.store.backup import restore

    with progress_bar("Restoring"):
        kept = restore(store_path(), file, datetime.now(UTC))
    print(f"Restored from {file}." + (f" The store that it replaced is in {kept}." if kept else ""))
