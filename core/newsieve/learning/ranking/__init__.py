"""From windows and ticks to scored articles."""
