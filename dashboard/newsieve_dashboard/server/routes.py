"""What the dashboard's port serves beside the pages."""

from importlib.resources import files
from pathlib import Path

from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Route

from newsieve.errors import NewsieveError, StoreError
from newsieve.sieve import Sieve
from newsieve.store.interests import Interest
from newsieve_dashboard.active_store import ActiveStore
from newsieve_dashboard.server.paths import ATOM, PLOTLY_BUNDLE, SCRIPTS, TODAY_ATOM
from newsieve_dashboard.ui.components import assets


def routes(active: ActiveStore) -> list[Route]:
    def atom(request: Request) -> Response:
        sieve = active.sieve
        try:
            if request.url.path == TODAY_ATOM:
                feed = sieve.exports.edition_feed(sieve.sync.edition())
            else:
                feed = sieve.exports.picks(
                    sieve.rank(_interest(sieve, request.query_params)), "atom"
                )
        except NewsieveError as error:
            return PlainTextResponse(str(error), 503 if isinstance(error, StoreError) else 404)
        return Response(feed, media_type="application/atom+xml; charset=utf-8")

    def plotly(_: Request) -> Response:
        return FileResponse(str(files("plotly") / "package_data" / "plotly.min.js"))

    scripts = [_script(path) for path in assets.FOLDER.glob("*.js")]
    return [Route(ATOM, atom), Route(TODAY_ATOM, atom), Route(PLOTLY_BUNDLE, plotly), *scripts]


def _script(path: Path) -> Route:
    # A browser must not keep a module beyond an upgrade.
    headers = {"Cache-Control": "no-cache"}
    return Route(
        f"{SCRIPTS}/{path.name}",
        lambda _: FileResponse(path, headers=headers, media_type="text/javascript"),
    )


def _interest(sieve: Sieve, query: QueryParams) -> Interest:
    """Return the interest with that ``id``, which outlasts a rename, or else with that name."""
    if "id" not in query:
        return sieve.interest(query.get("interest") or None)
    for interest in sieve.interests():
        if interest.uid.hex == query["id"].lower():
            return interest
    raise NewsieveError("No interest has that id. It may have been deleted.")
