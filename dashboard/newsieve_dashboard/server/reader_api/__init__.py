"""The Google Reader API, in the dialect that FreshRSS and Miniflux share. It has no standard."""

from collections.abc import Callable, Sequence

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Mount, Route

from newsieve.base.limits import MEGABYTE
from newsieve.errors import NewsieveError, StoreError
from newsieve.exchange.access import Access
from newsieve.sieve import Sieve
from newsieve_dashboard.server.forms import fields_of
from newsieve_dashboard.server.guesses import Guesses
from newsieve_dashboard.server.paths import API, API_ROOTS, API_SIGN_IN
from newsieve_dashboard.server.reader_api import atom, edits, streams
from newsieve_dashboard.server.reader_api.call import FOLDER, MOST_IDS, STARRED, Call, Json
from newsieve_dashboard.server.reader_api.subscriptions import Subscriptions
from newsieve_dashboard.server.sign_in import FORM_BYTES

_Answer = Json | str | Response

BODY_BYTES = MEGABYTE
_USER = {"userId": "1", "userProfileId": "1", "userName": "Newsieve", "userEmail": ""}
_TAGS = {"tags": [{"id": STARRED}, {"id": FOLDER, "type": "folder"}]}
# Google's token kept other sites from using its cookie. This API takes no cookie.
_EDIT_TOKEN = "unused"
_READS, _WRITES = ("GET", "POST"), ("POST",)


def routes(sieve: Sieve, access: Access, guesses: Guesses) -> list[BaseRoute]:
    """Return the API's routes. The guard has checked the token for all but the sign-in."""

    async def sign_in(request: Request) -> Response:
        if request.method != "POST":
            return PlainTextResponse("Use POST, which keeps the password out of logs.", 405)
        fields, credentials = await fields_of(request), access.credentials()
        password = fields.get("Passwd", "")
        if not await guesses.is_right(request, credentials, password):
            return PlainTextResponse("Error=BadAuthentication\n", 401)
        tokens = dict.fromkeys(("SID", "LSID", "Auth"), credentials.api_token)
        lines = "".join(f"{name}={token}\n" for name, token in tokens.items())
        return _response(tokens if fields.get("output") == "json" else lines)

    def route(path: str, answer: Callable[[Call], _Answer], methods: Sequence[str]) -> Route:
        async def endpoint(request: Request) -> Response:
            call = Call(sieve, request, await fields_of(request, 2 * MOST_IDS))
            try:
                return _response(await run_in_threadpool(answer, call))
            except NewsieveError as error:
                # Read You shows the text of any refusal but a 400 or a 401.
                return PlainTextResponse(str(error), 503 if isinstance(error, StoreError) else 422)

        return Route(API + path, endpoint, methods=methods, max_body_size=BODY_BYTES)

    subscriptions = Subscriptions()
    at_root = [
        Route(API_SIGN_IN, sign_in, methods=_READS, max_body_size=FORM_BYTES),
        route("api/0/token", lambda _: _EDIT_TOKEN, _READS),
        route("api/0/user-info", lambda _: _USER, _READS),
        route("api/0/tag/list", lambda _: _TAGS, _READS),
        route("api/0/subscription/list", subscriptions.listing, _READS),
        route("api/0/subscription/quickadd", subscriptions.quick_add, _WRITES),
        route("api/0/subscription/edit", subscriptions.edit, _WRITES),
        route("api/0/unread-count", streams.unread_counts, _READS),
        route("api/0/stream/items/ids", streams.ids, _READS),
        route("api/0/stream/items/contents", streams.contents_by_id, _READS),
        route("api/0/stream/contents", streams.contents, _READS),
        route("api/0/stream/contents/{stream:path}", streams.contents, _READS),
        route("api/0/edit-tag", edits.edit_tag, _WRITES),
        route("api/0/mark-all-as-read", edits.mark_all_as_read, _WRITES),
        route("atom/{stream:path}", atom.stream, _READS),
        # Streamlit would answer any other path with its page, and a 200.
        Route(API + "{other:path}", _unsupported, methods=_READS),
    ]
    return [*at_root, *(Mount(root, routes=at_root) for root in API_ROOTS if root)]


def _response(answer: _Answer) -> Response:
    if isinstance(answer, str):
        answer = PlainTextResponse(answer)
    elif not isinstance(answer, Response):
        # Dart's HTTP client takes a body with no charset for Latin-1.
        answer = JSONResponse(answer, media_type="application/json; charset=utf-8")
    answer.headers["Cache-Control"] = "no-store"
    return answer


def _unsupported(_: Request) -> Response:
    return PlainTextResponse("Newsieve does not support this call, or not by this method.", 404)
