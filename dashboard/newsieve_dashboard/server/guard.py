"""The one check that every request passes: its Host, its Origin, and who sent it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from newsieve.errors import StoreError
from newsieve.exchange.access import Access
from newsieve_dashboard.server.hosts import Hosts
from newsieve_dashboard.server.paths import ATOM, KEY, SIGN_IN, TODAY_ATOM, is_api, is_api_sign_in
from newsieve_dashboard.server.sign_in import (
    Ticket,
    is_signed_in,
    requested_address,
    sign_in_page,
    signed_in,
)

# A backstop: should feed text ever be taken for markup, it still cannot cause a request.
POLICY = (
    "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; connect-src 'self'; "
    "form-action 'self'; frame-ancestors 'none'; media-src http: https:; img-src 'self' data: blob:"
)
POLICY_WITH_IMAGES = f"{POLICY} http: https:"
RESPONSE_HEADERS = {
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-DNS-Prefetch-Control": "off",
}
# An idle tab learns within this long that it has been signed out.
RECHECK_SECONDS = 2.0
_POLICY_VIOLATION = 1008


class Guard:
    """Refuses other sites and all who have not signed in with the password or the key.

    It must run before Streamlit, which answers a foreign Origin by asking the internet for this
    computer's public address.
    """

    def __init__(
        self,
        app: ASGIApp,
        hosts: Hosts,
        access: Access,
        loads_images: Callable[[], bool] = lambda: False,
        ticket: Ticket | None = None,
    ) -> None:
        self._app = app
        self._hosts = hosts
        self._access = access
        self._loads_images = loads_images
        self._ticket = ticket or Ticket()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        refusal = self._refusal_of_strangers(connection) or self._refusal_of_anonymous(connection)
        if scope["type"] == "http":
            await (refusal or self._app)(scope, receive, self._with_headers(connection, send))
        elif refusal:
            await WebSocketClose()(scope, receive, send)
        else:
            await self._app(scope, partial(self._receive, connection, receive, send), send)

    def _refusal_of_strangers(self, connection: HTTPConnection) -> Response | None:
        """Refuse a foreign Host, which is DNS rebinding, and any Origin but the server's own."""
        host = connection.headers.get("host", "")
        if not self._hosts.answers_to(host):
            advice = (
                "Newsieve does not answer to this name. Its owner can add it with --allow-host."
            )
            return PlainTextResponse(advice, 403)
        own = f"{'https' if self._hosts.exposed and _is_https(connection) else 'http'}://{host}"
        # Apps built on Electron send these, and the API takes no cookie that a page could misuse.
        is_app = connection.scope["type"] == "http" and is_api(connection.scope["path"])
        allowed = (own, "file://", "null") if is_app else (own,)
        if connection.headers.get("origin", own) not in allowed:
            advice = "Newsieve answers only its own pages. A proxy has to pass on the Host header."
            return PlainTextResponse(advice, 403)
        return None

    def _refusal_of_anonymous(self, connection: HTTPConnection) -> Response | None:
        """Refuse a request that is not signed in. Every path needs a session unless it is named."""
        path = connection.scope["path"]
        try:
            credentials = self._access.credentials()
        except StoreError as error:
            return PlainTextResponse(str(error), 503)
        if credentials.key:
            if self._hosts.exposed or is_api(path):
                advice = "This is off until a password is set. Run `newsieve password`."
                return PlainTextResponse(advice, 403)
            key = connection.query_params.get(KEY)
            if key and (credentials.has_key(key) or self._ticket.redeem(key)):
                return signed_in(connection, credentials, requested_address(connection))
        # A method that their routes do not take would fall through to Streamlit's files.
        is_sign_in = path == SIGN_IN or is_api_sign_in(path)
        if is_sign_in and connection.scope.get("method") in ("GET", "POST"):
            return None
        # The API takes no cookie, so no page can make a browser call it.
        if is_api(path):
            token = connection.headers.get("authorization", "").removeprefix("GoogleLogin auth=")
            if credentials.has_api_token(token):
                return None
            return PlainTextResponse("Unauthorized", 401, {"X-Reader-Google-Bad-Token": "true"})
        token = connection.query_params.get("token", "")
        if path in (ATOM, TODAY_ATOM) and credentials.has_atom_token(token):
            return None
        if is_signed_in(connection, credentials):
            return None
        if "text/html" in connection.headers.get("accept", ""):
            return sign_in_page(credentials, requested_address(connection))
        advice = "Open the address that `newsieve address` prints." if credentials.key else ""
        # Streamlit shows an open tab the reason only if it is JSON.
        return JSONResponse(f"Not signed in. {advice or 'Reload the page to sign in.'}", 401)

    def _with_headers(self, connection: HTTPConnection, send: Send) -> Send:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                policy = POLICY_WITH_IMAGES if self._loads_images() else POLICY
                headers.update(RESPONSE_HEADERS | {"Content-Security-Policy": policy})
                if _is_https(connection):
                    # Here, since Streamlit sets a cookie too, and knows of no proxy.
                    cookies = headers.getlist("set-cookie")
                    del headers["set-cookie"]
                    for cookie in cookies:
                        headers.append("set-cookie", f"{cookie}; Secure")
            await send(message)

        return send_with_headers

    async def _receive(self, connection: HTTPConnection, receive: Receive, send: Send) -> Message:
        """Return a WebSocket's next message, or close it once its session has ended."""
        receiving = asyncio.ensure_future(receive())
        try:
            while True:
                await asyncio.wait([receiving], timeout=RECHECK_SECONDS)
                if self._refusal_of_anonymous(connection):
                    # The tab may be going away at the same moment.
                    with suppress(OSError, RuntimeError):
                        await send({"type": "websocket.close", "code": _POLICY_VIOLATION})
                    return {"type": "websocket.disconnect", "code": _POLICY_VIOLATION}
                if receiving.done():
                    return receiving.result()
        finally:
            receiving.cancel()


def _is_https(connection: HTTPConnection) -> bool:
    """Return whether the browser used HTTPS. Its Origin tells, even if the proxy does not."""
    origin = connection.headers.get("origin", "")
    return connection.scope["scheme"] in ("https", "wss") or origin.startswith("https://")
