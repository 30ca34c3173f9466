"""What Newsieve calls itself in its requests."""

from importlib.metadata import version

from newsieve.errors import NewsieveError

USER_AGENT = f"Newsieve/{version('newsieve')} (personal feed reader)"
# The word that stands for a common browser's user agent.
BROWSER = "browser"
LONGEST_AGENT = 300

_BROWSER_AGENT = "Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:140.0) Gecko/20100101 Firefox/140.0"


def checked_agent(typed: str) -> str | None:
    """Return a user agent as it is stored for a feed. None stands for our own."""
    agent = typed.strip()
    if not (agent.isascii() and agent.isprintable() and len(agent) <= LONGEST_AGENT):
        raise NewsieveError(
            f"A user agent is one line of at most {LONGEST_AGENT} ASCII characters."
        )
    return agent or None


def agent_header(agent: str | None) -> str:
    return _BROWSER_AGENT if agent and agent.lower() == BROWSER else agent or USER_AGENT


def may_refuse_agent(cause: str | None) -> bool:
    """Return whether a failure is of the kind with which servers turn away unknown programs."""
    return bool(cause and cause.endswith(("(HTTP 403)", "(HTTP 406)")))
