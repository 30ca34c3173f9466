"""What the dashboard's port serves beside the pages."""

from importlib.resources import files

from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Route

from newsieve.base.errors import NewsieveError, StoreError
from newsieve.exchange import digest
from newsieve.sieve import Sieve
from newsieve.store.interests import Interest
from newsieve_dashboard.active_store import ActiveStore
from newsieve_dashboard.server.paths import ATOM

# Internal: the map draws with the Plotly package's own bundle, so that no CDN is asked for it.
PLOTLY_BUNDLE = "/_newsieve/plotly.min.js"


def routes(active: ActiveStore) -> list[Route]:
    def picks(request: Request) -> Response:
        sieve = active.sieve
        try:
            interest = _interest(sieve, request.query_params)
            atom = digest.of_picks(sieve, interest, "atom")
        except NewsieveError as error:
            return PlainTextResponse(str(error), 503 if isinstance(error, StoreError) else 404)
        return Response(atom, media_type="application/atom+xml; charset=utf-8")

    def plotly(_: Request) -> Response:
        return FileResponse(str(files("plotly") / "package_data" / "plotly.min.js"))

    return [Route(ATOM, picks), Route(PLOTLY_BUNDLE, plotly)]


def _interest(sieve: Sieve, query: QueryParams) -> Interest:
    """Return the interest with that ``id``, which outlasts a rename, or else with that name."""
    if "id" not in query:
        return sieve.interest(query.get("interest") or None)
    for interest in sieve.interests():
        if interest.uid.hex == query["id"].lower():
            return interest
    raise NewsieveError("No interest has that id. It may have been deleted.")
