"""The Trends page: whether the filter is working, and how the interest has moved."""

from newsieve_dashboard.ui.pages.trends.page import show

__all__ = ["show"]
