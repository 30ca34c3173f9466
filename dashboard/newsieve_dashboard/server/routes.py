"""What the dashboard's port serves beside the pages."""

from importlib.resources import files
from pathlib import Path

from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from newsieve.errors import NewsieveError, StoreError
from newsieve.sieve import Sieve
from newsieve.store.interests import Interest
from newsieve_dashboard.active_store import ActiveStore
from newsieve_dashboard.server.paths import ATOM, PLOTLY_BUNDLE, TODAY_ATOM
from newsieve_dashboard.ui.components import assets

_ICON = "/apple-touch-icon.png"
# What a phone needs to put Newsieve on its home screen.
_MANIFEST = {
    "name": "Newsieve",
    "short_name": "Newsieve",
    "start_url": "/",
    "display": "standalone",
    "background_color": "#fdfcfa",
    "icons": [{"src": _ICON, "sizes": "512x512", "type": "image/png", "purpose": "any maskable"}],
}


def routes(active: ActiveStore) -> list[Route]:
    def atom(request: Request) -> Response:
        sieve = active.sieve
        try:
            if request.url.path == TODAY_ATOM:
                feed = sieve.exports.edition_feed(sieve.sync.edition())
            else:
                interest = _interest(sieve, request.query_params)
                feed = sieve.exports.picks(sieve.rank(interest), "atom")
        except NewsieveError as error:
            return PlainTextResponse(str(error), 503 if isinstance(error, StoreError) else 404)
        return Response(feed, media_type="application/atom+xml; charset=utf-8")

    icon = files("newsieve_dashboard") / "ui" / "icon.png"
    plotly = files("plotly") / "package_data" / "plotly.min.js"
    manifest = "application/manifest+json"
    return [
        Route(ATOM, atom),
        Route(TODAY_ATOM, atom),
        Route("/manifest.webmanifest", lambda _: JSONResponse(_MANIFEST, media_type=manifest)),
        Route(_ICON, lambda _: FileResponse(str(icon))),
        Route(PLOTLY_BUNDLE, lambda _: FileResponse(str(plotly))),
        *map(_script, assets.FOLDER.glob("*.js")),
    ]


def _script(file: Path) -> Route:
    headers = {"Cache-Control": "private, max-age=31536000, immutable"}
    path, kind = f"{assets.SCRIPTS}/{file.name}", "text/javascript"
    return Route(path, lambda _: FileResponse(file, headers=headers, media_type=kind))


def _interest(sieve: Sieve, query: QueryParams) -> Interest:
    """Return the interest with that ``id``, which outlasts a rename, or else with that name."""
    if "id" not in query:
        return sieve.interest(query.get("interest") or None)
    for interest in sieve.interests():
        if interest.uid.hex == query["id"].lower():
            return interest
    raise NewsieveError("No interest has that id. It may have been deleted.")
