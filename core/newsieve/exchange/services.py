"""Handing a briefing to mail, a chat or a webhook, through Apprise."""

import logging
import re

from apprise import Apprise, AppriseAsset, NotifyBase, NotifyFormat, OverflowMode

from newsieve.errors import NewsieveError
from newsieve.exchange.briefing import Briefing, to_html, to_text
from newsieve.exchange.formats import escape_markdown
from newsieve.text.lines import one_line

# A message that is taken, but not answered in time, would be sent twice.
ANSWER_SECONDS = 30
# These show Markdown and call people by @name, even in what is sent as plain text.
_MARKDOWN_CHATS = {"Discord", "Guilded", "Mattermost", "Rocket.Chat", "Zulip"}
_STATUS = re.compile(r"(?:error=|status code:? |HTTP )(\d{3})\b", re.IGNORECASE)
_CAUSES = {
    r"\(53[045],|authentication": "the user name or the password was refused",
    r"certificate|\[SSL|STARTTLS": "no secure connection could be made",
    r"connection error|timed out": "its server could not be reached",
}

# Apprise's log quotes addresses. It is read here for a failure's cause, and goes nowhere else.
logging.getLogger("apprise").propagate = False
logging.getLogger("apprise").setLevel(logging.DEBUG)


def service_name(address: str) -> str:
    """Return the name of the service that an address is for, or say why it is no address."""
    name = str(_service(address).service_name)
    return "Webhook" if name in ("JSON", "XML", "Form") else name


def send(address: str, briefing: Briefing) -> None:
    """Send a briefing, or raise an error with a cause that holds no part of the address."""
    service = _service(address)
    service.socket_read_timeout = max(service.socket_read_timeout, ANSWER_SECONDS)
    # Mail has a subject and shows whole pages. Chats that take HTML have no titles.
    if service.resolve_format() == NotifyFormat.HTML and service.title_maxlen:
        title, format = one_line(briefing.title), NotifyFormat.HTML
        body = to_html(briefing, for_mail=True)
    else:
        literal = escape_markdown if service.service_name in _MARKDOWN_CHATS else one_line
        title, body, format = literal(briefing.title), to_text(briefing, literal), NotifyFormat.TEXT
        # The service would refuse a message that is too long, every time.
        if service.overflow_mode == OverflowMode.UPSTREAM:
            service.overflow_mode = OverflowMode.SPLIT
    with Apprise(service).notify(body, title, body_format=format, log_level=logging.DEBUG) as sent:
        if not sent:
            raise NewsieveError(_cause([entry.message for entry in sent.logs()]))


def _service(address: str) -> NotifyBase:
    # Apprise's own icons would make the reader's phone ask GitHub for them.
    asset = AppriseAsset(
        app_id="Newsieve",
        app_desc="Newsieve",
        app_url="",
        image_url_mask="",
        image_url_logo="",
        image_path_mask=False,
        interpret_emojis=False,
    )
    if (service := Apprise.instantiate(address, asset)) is not None:
        return service
    if address.lower().startswith(("http://", "https://")):
        raise NewsieveError("For a webhook, write json:// for http://, or jsons:// for https://.")
    raise NewsieveError(
        "That is not a complete address of a service that Apprise knows. "
        "It begins like mailtos://, ntfys://, tgram:// or jsons://."
    )


def _cause(log: list[str]) -> str:
    # The log also quotes the message, whose text must not be taken for a cause.
    text = "\n".join(line for line in log if "payload" not in line[:60].lower())
    if status := _STATUS.search(text):
        return f"it answered with HTTP {status[1]}"
    causes = (cause for pattern, cause in _CAUSES.items() if re.search(pattern, text, re.I))
    return next(causes, "it did not take the message")
