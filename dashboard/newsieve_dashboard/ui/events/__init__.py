"""What the browser's components can ask of Python. Importing a module here registers its events."""

from newsieve_dashboard.ui.events import cards, feeds, inspector
from newsieve_dashboard.ui.events.channel import KEY, receive

__all__ = ["KEY", "cards", "feeds", "inspector", "receive"]
