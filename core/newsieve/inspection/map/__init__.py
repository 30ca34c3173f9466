"""What the Map page shows: a layout of the stories, and densities over it."""
