"""The paths that the guard or a page has to know."""

SIGN_IN = "/sign-in"
PASSWORD = "/password"
ATOM = "/picks.atom"
API_SIGN_IN = "/accounts/ClientLogin"
API = "/reader/"
