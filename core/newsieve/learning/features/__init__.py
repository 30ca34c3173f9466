"""Documents as vectors, in named blocks of columns."""
