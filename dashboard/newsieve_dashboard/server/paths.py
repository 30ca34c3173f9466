"""The paths that the guard or a page has to know."""

SIGN_IN = "/sign-in"
# The query parameter that signs a browser in while there is no password.
KEY = "key"
PASSWORD = "/password"
ATOM = "/picks.atom"
TODAY_ATOM = "/today.atom"
API_SIGN_IN = "/accounts/ClientLogin"
API = "/reader/"
# The Plotly package's own bundle, so that no CDN is asked.
PLOTLY_BUNDLE = "/_newsieve/plotly.min.js"
# Several apps add the second to the address of a FreshRSS account, and cannot be told not to.
API_ROOTS = ("", "/api/greader.php")


def is_api_sign_in(path: str) -> bool:
    return any(path == root + API_SIGN_IN for root in API_ROOTS)


def is_api(path: str) -> bool:
    """Return whether a path is one of those for reader apps, which take no cookie."""
    return is_api_sign_in(path) or any(path.startswith(root + API) for root in API_ROOTS)
