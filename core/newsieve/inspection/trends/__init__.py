"""What the Trends page shows: history, recall and the scorecard."""
