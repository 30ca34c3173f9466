"""The Clusters page: how the filter labelled the window, and how each micro-cluster voted."""

from newsieve_dashboard.ui.pages.clusters.page import show

__all__ = ["show"]
