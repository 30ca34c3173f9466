"""What the Trends page shows: history and the scorecard."""
