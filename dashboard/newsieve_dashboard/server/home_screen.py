"""What a phone needs to put Newsieve on its home screen: a name and an icon."""

from importlib.resources import files

from starlette.responses import FileResponse, JSONResponse
from starlette.routing import Route

_ICON = "/apple-touch-icon.png"
_MANIFEST = {
    "name": "Newsieve",
    "short_name": "Newsieve",
    "start_url": "/",
    "display": "standalone",
    "background_color": "#fdfcfa",
    "icons": [{"src": _ICON, "sizes": "512x512", "type": "image/png", "purpose": "any maskable"}],
}


def routes() -> list[Route]:
    icon = str(files("newsieve_dashboard") / "ui" / "icon.png")
    kind = "application/manifest+json"
    return [
        Route("/manifest.webmanifest", lambda _: JSONResponse(_MANIFEST, media_type=kind)),
        Route(_ICON, lambda _: FileResponse(icon)),
    ]
