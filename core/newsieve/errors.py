"""Every failure that the reader can act on. Messages are complete and safe to show."""


class NewsieveError(Exception):
    """The root of the product's own errors."""


class FeedError(NewsieveError):
    """A feed or a subscription list could not be fetched or read."""


class StoreError(NewsieveError):
    """The store could not be opened, read or written."""


class ModelError(NewsieveError):
    """The embedding model could not be downloaded or loaded."""
