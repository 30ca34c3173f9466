"""When feeds are due, and the step that downloads and parses them."""
