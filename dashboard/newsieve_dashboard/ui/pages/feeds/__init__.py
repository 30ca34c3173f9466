"""The Feeds page: what am I subscribed to, what is broken, and what is worth keeping?"""

from newsieve_dashboard.ui.pages.feeds.page import show

__all__ = ["show"]
