"""How long work reports on itself."""

from collections.abc import Callable

# Gets a task's name, how much of it is done, and how much there is.
Progress = Callable[[str, int, int], None]


def quietly(task: str, done: int, total: int) -> None:
    """Report no progress."""
