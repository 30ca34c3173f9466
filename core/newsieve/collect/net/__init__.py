"""Downloads within the limits and the network rules. Knows nothing of what a feed holds."""
