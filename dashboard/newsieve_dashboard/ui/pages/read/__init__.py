"""What is new that I care about?"""

from newsieve_dashboard.ui.pages.read.page import show

__all__ = ["show"]
