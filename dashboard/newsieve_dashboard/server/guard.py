"""Keeps other sites, and other programs' pages, away from the dashboard."""

from collections.abc import Callable

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

LOOPBACK_NAMES = ("127.0.0.1", "localhost")
# A backstop: should feed text ever be taken for markup, it still cannot cause a request.
POLICY = (
    "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; connect-src 'self'; "
    "form-action 'self'; frame-ancestors 'none'; img-src 'self' data: blob:"
)
POLICY_WITH_IMAGES = f"{POLICY} http: https:"
RESPONSE_HEADERS = {
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-DNS-Prefetch-Control": "off",
}


class LoopbackGuard:
    """Refuses a foreign Host, which is DNS rebinding, and any Origin but the dashboard's own.

    It must run before Streamlit, which answers a foreign Origin by asking the internet for this
    computer's public address.
    """

    def __init__(self, app: ASGIApp, loads_images: Callable[[], bool] = lambda: False) -> None:
        self._app = app
        self._loads_images = loads_images

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                policy = POLICY_WITH_IMAGES if self._loads_images() else POLICY
                headers = RESPONSE_HEADERS | {"Content-Security-Policy": policy}
                MutableHeaders(scope=message).update(headers)
            await send(message)

        if scope["type"] == "lifespan" or _is_own(Headers(scope=scope)):
            await self._app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await WebSocketClose()(scope, receive, send)
        else:
            refusal = PlainTextResponse("Newsieve answers only its own pages, on loopback.", 403)
            await refusal(scope, receive, send)


def _is_own(headers: Headers) -> bool:
    host = headers.get("host", "")
    own_origin = f"http://{host}"
    return (
        host.partition(":")[0] in LOOPBACK_NAMES and headers.get("origin", own_origin) == own_origin
    )
