"""The sliders, and the preview of what they would change."""

from newsieve_dashboard.ui.tuning.preview import show_preview
from newsieve_dashboard.ui.tuning.sliders import show_sliders

__all__ = ["show_preview", "show_sliders"]
