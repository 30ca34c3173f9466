"""The pages that take a password. They are plain forms, so that none passes through Streamlit."""

from html import escape
from importlib.resources import files
from string import Template

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from newsieve.base.errors import NewsieveError
from newsieve.exchange.access import SESSION_LENGTH, SHORTEST, Access, Credentials
from newsieve_dashboard.server.forms import Fields, fields_of
from newsieve_dashboard.server.guesses import Guesses
from newsieve_dashboard.server.hosts import Hosts
from newsieve_dashboard.server.paths import PASSWORD, SIGN_IN

COOKIE = "newsieve_session"
FORM_BYTES = 16 * 1024

_PACKAGE = files("newsieve_dashboard")
_PAGE = Template((_PACKAGE / "server" / "page.html").read_text(encoding="utf-8"))
_LOGO = (_PACKAGE / "ui" / "logo.svg").read_text(encoding="utf-8")


def sign_in_page(destination: str, error: str = "") -> Response:
    form = f"""<form method="post" action="{SIGN_IN}">
      <input type="hidden" name="next" value="{escape(destination)}">
      {_field("Password", "password", "current-password", "autofocus")}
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
        if credentials is None or request.method != "POST":
            return RedirectResponse("/", 303)
        fields = await fields_of(request)
        # Two slashes would name another site.
        destination = "/" + fields.get("next", "").lstrip("/")
        if await self._guesses.is_right(request, credentials, fields.get("password", "")):
            return _signed_in(credentials, destination)
        return sign_in_page(destination, "That is not the password.")

    async def _password(self, request: Request) -> Response:
        credentials = self._access.credentials()
        if request.method != "POST":
            return self._password_page(credentials)
        try:
            return await self._change(request, credentials, await fields_of(request))
        except NewsieveError as error:
            return self._password_page(credentials, str(error))

    async def _change(self, request: Request, old: Credentials | None, fields: Fields) -> Response:
        if old and not await self._guesses.is_right(request, old, fields.get("password", "")):
            raise NewsieveError("That is not the current password.")
        if "remove" in fields:
            if self._hosts.exposed:
                raise NewsieveError("Newsieve needs a password while other devices can reach it.")
            self._access.remove_password()
            return RedirectResponse("/", 303)
        new = fields.get("new", "")
        if new != fields.get("again"):
            raise NewsieveError("The two new passwords differ.")
        return _signed_in(await run_in_threadpool(self._access.set_password, new), "/")

    def _password_page(self, credentials: Credentials | None, error: str = "") -> Response:
        title = "Change the password" if credentials else "Set a password"
        current = _field("Current password", "password", "current-password")
        remove = '<button name="remove" formnovalidate>Remove the password</button>'
        form = f"""<p>Every other browser and app will have to sign in with it.</p>
        <form method="post" action="{PASSWORD}">
          {current if credentials else ""}
          {_field("New password", "new", "new-password", f'minlength="{SHORTEST}"')}
          {_field("Repeat it", "again", "new-password")}
          <button>{title}</button>
          {remove if credentials and not self._hosts.exposed else ""}
        </form>
        <a href="/">Back to Newsieve</a>"""
        return _page(title, form, error, 400 if error else 200)


def _signed_in(credentials: Credentials, destination: str) -> Response:
    response = RedirectResponse(destination, 303)
    seconds = int(SESSION_LENGTH.total_seconds())
    response.set_cookie(COOKIE, credentials.new_session(), seconds, httponly=True, samesite="lax")
    return response


def _field(label: str, name: str, autocomplete: str, more: str = "") -> str:
    attributes = f'type="password" name="{name}" autocomplete="{autocomplete}" required {more}'
    return f"<label>{label} <input {attributes}></label>"


def _page(title: str, form: str, error: str, status: int) -> Response:
    alert = f'<p role="alert">{escape(error)}</p>' if error else ""
    html = _PAGE.substitute(title=title, logo=_LOGO, content=alert + form)
    return HTMLResponse(html, status, {"Cache-Control": "no-store"})
