"""The Map page: where the reader's interests lie, and what lies near them."""

from newsieve_dashboard.ui.pages.map.page import show

__all__ = ["show"]
