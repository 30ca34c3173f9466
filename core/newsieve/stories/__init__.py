"""What happened: copies of an article, reports of an event, and the threads between events."""
