"""Signing in, and the pages for it. They are plain forms: no secret passes through Streamlit."""

import re
import secrets
import time
from html import escape
from importlib.resources import files
from string import Template
from urllib.parse import quote, urlencode

from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from newsieve.errors import NewsieveError
from newsieve.exchange.access import SESSION_LENGTH, SHORTEST, Access, Credentials
from newsieve_dashboard.server.forms import Fields, fields_of
from newsieve_dashboard.server.guesses import Guesses
from newsieve_dashboard.server.hosts import Hosts
from newsieve_dashboard.server.paths import KEY, PASSWORD, SIGN_IN

COOKIE = "newsieve_session"
FORM_BYTES = 16 * 1024
# All ports of a host share a cookie, so it holds the sessions of this many data folders.
SESSIONS_KEPT = 4
TICKET_SECONDS = 120

_PACKAGE = files("newsieve_dashboard")
_PAGE = Template((_PACKAGE / "server" / "page.html").read_text(encoding="utf-8"))
_BACK = '<a href="/">Back to Newsieve</a>'
_LOGO = (_PACKAGE / "ui" / "logo.svg").read_text(encoding="utf-8")


class Ticket:
    """A key that works once, for the browser that Newsieve opens.

    Other users of the computer can read a browser's command line, so the real key stays off it.
    """

    def __init__(self) -> None:
        self.key = secrets.token_hex(24)
        self._expiry = time.monotonic() + TICKET_SECONDS

    def redeem(self, key: str) -> bool:
        is_right = secrets.compare_digest(key.encode(errors="replace"), self.key.encode())
        if not is_right or time.monotonic() > self._expiry:
            return False
        self._expiry = float("-inf")
        return True


def is_signed_in(connection: HTTPConnection, credentials: Credentials) -> bool:
    return any(map(credentials.has_session, _sessions(connection)))


def signed_in(connection: HTTPConnection, credentials: Credentials, destination: str) -> Response:
    """Return a redirect to a page of this site, with a cookie that signs the browser in."""
    # Two slashes would name another site.
    response = RedirectResponse("/" + destination.lstrip("/"), 303)
    others = [each for each in _sessions(connection) if not credentials.has_session(each)]
    cookie = "|".join([credentials.new_session(), *others][:SESSIONS_KEPT])
    seconds = int(SESSION_LENGTH.total_seconds())
    response.set_cookie(COOKIE, cookie, seconds, httponly=True, samesite="lax")
    return response


def requested_address(connection: HTTPConnection) -> str:
    """Return the path and query that were asked for, without any key."""
    query = urlencode([each for each in connection.query_params.multi_items() if each[0] != KEY])
    return f"{quote(connection.scope['path'])}?{query}".removesuffix("?")


def sign_in_page(credentials: Credentials, destination: str, error: str = "") -> Response:
    advice, field = "", _field("Password", "password", "current-password", "autofocus")
    if credentials.key:
        advice = """<p>Newsieve opens only for its owner. To get in, paste the address that it
          printed when it started. <code>newsieve address</code> prints it again.</p>"""
        field = _field("Address with its key", "password", "off", "autofocus")
    form = f"""{advice}<form method="post" action="{SIGN_IN}">
      <input type="hidden" name="next" value="{escape(destination)}">
      {field}
      <button>Sign in</button>
    </form>"""
    return _page("Sign in", form, error, 401)


class SignIn:
    """Signing a browser in, and changing the password from one that is."""

    def __init__(self, access: Access, hosts: Hosts, guesses: Guesses) -> None:
        self._access = access
        self._hosts = hosts
        self._guesses = guesses

    def routes(self) -> list[Route]:
        return [
            Route(path, endpoint, methods=["GET", "POST"], max_body_size=FORM_BYTES)
            for path, endpoint in ((SIGN_IN, self._sign_in), (PASSWORD, self._password))
        ]

    async def _sign_in(self, request: Request) -> Response:
        credentials = self._access.credentials()
        if request.method != "POST":
            return RedirectResponse("/", 303)
        fields = await fields_of(request)
        typed, destination = fields.get("password", ""), fields.get("next", "")
        if credentials.key:
            # What is pasted may be the key, the address, or the line that holds it.
            is_right = any(map(credentials.has_key, re.findall(r"\w+", typed)))
        else:
            is_right = await self._guesses.is_right(request, credentials, typed)
        if is_right:
            return signed_in(request, credentials, destination)
        secret = "key" if credentials.key else "password"
        return sign_in_page(credentials, destination, f"That is not the {secret}.")

    async def _password(self, request: Request) -> Response:
        credentials = self._access.credentials()
        if "done" in request.query_params:
            title = "There is no password now" if credentials.key else "The password is set"
            return _page(
                title, f"<p>Every other browser and app is signed out.</p>{_BACK}", "", 200
            )
        if request.method != "POST":
            return self._password_page(credentials)
        try:
            return await self._change(request, credentials, await fields_of(request))
        except NewsieveError as error:
            return self._password_page(credentials, str(error))

    async def _change(self, request: Request, old: Credentials, fields: Fields) -> Response:
        current, done = fields.get("password", ""), f"{PASSWORD}?done"
        if not (old.key or await self._guesses.is_right(request, old, current)):
            raise NewsieveError("That is not the current password.")
        if "remove" in fields:
            if self._hosts.exposed:
                raise NewsieveError("Newsieve needs a password while other devices can reach it.")
            return signed_in(request, self._access.remove_password(), done)
        new = fields.get("new", "")
        if new != fields.get("again"):
            raise NewsieveError("The two new passwords differ.")
        return signed_in(request, await run_in_threadpool(self._access.set_password, new), done)

    def _password_page(self, credentials: Credentials, error: str = "") -> Response:
        is_set = credentials.key is None
        title = "Change the password" if is_set else "Set a password"
        current = _field("Current password", "password", "current-password")
        remove = '<button name="remove" formnovalidate>Remove the password</button>'
        form = f"""<p>Every other browser and app will have to sign in with it.</p>
        <form method="post" action="{PASSWORD}">
          {current if is_set else ""}
          {_field("New password", "new", "new-password", f'minlength="{SHORTEST}"')}
          {_field("Repeat it", "again", "new-password")}
          <button>{title}</button>
          {remove if is_set and not self._hosts.exposed else ""}
        </form>
        {_BACK}"""
        return _page(title, form, error, 400 if error else 200)


def _sessions(connection: HTTPConnection) -> list[str]:
    return list(filter(None, connection.cookies.get(COOKIE, "").split("|")))


def _field(label: str, name: str, autocomplete: str, more: str = "") -> str:
    attributes = f'type="password" name="{name}" autocomplete="{autocomplete}" required {more}'
    return f"<label>{label} <input {attributes}></label>"


def _page(title: str, form: str, error: str, status: int) -> Response:
    alert = f'<p role="alert">{escape(error)}</p>' if error else ""
    html = _PAGE.substitute(title=title, logo=_LOGO, content=alert + form)
    return HTMLResponse(html, status, {"Cache-Control": "no-store"})
