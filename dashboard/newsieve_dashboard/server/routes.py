"""What the dashboard's port serves beside the pages."""

from importlib.resources import files

from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Route

from newsieve.errors import NewsieveError, StoreError
from newsieve.export import digest
from newsieve_dashboard.active_store import ActiveStore

# Internal: the map draws with the Plotly package's own bundle, so that no CDN is asked for it.
PLOTLY_BUNDLE = "/_newsieve/plotly.min.js"


def routes(active: ActiveStore) -> list[Route]:
    def picks(request: Request) -> Response:
        sieve = active.sieve
        try:
            interest = sieve.interest(request.query_params.get("interest") or None)
            atom = digest.of_picks(sieve, interest, "atom")
        except NewsieveError as error:
            return PlainTextResponse(str(error), 503 if isinstance(error, StoreError) else 404)
        return Response(atom, media_type="application/atom+xml; charset=utf-8")

    def plotly(_: Request) -> Response:
        return FileResponse(str(files("plotly") / "package_data" / "plotly.min.js"))

    return [Route("/picks.atom", picks), Route(PLOTLY_BUNDLE, plotly)]
