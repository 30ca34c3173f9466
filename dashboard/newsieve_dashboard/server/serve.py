"""Starting the dashboard: Streamlit, the extra routes, and the background work."""

import errno
import os
import socket
import time
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

import streamlit as st
from starlette.middleware import Middleware
from streamlit import config as streamlit_config
from streamlit.components.v2 import manifest_scanner

from newsieve.base.jobs import spawn
from newsieve.base.limits import MAX_STARS_BYTES, MEGABYTE
from newsieve.errors import NewsieveError
from newsieve.exchange.access import Access
from newsieve_dashboard.active_store import ActiveStore
from newsieve_dashboard.cli.terminal import progress_bar
from newsieve_dashboard.server import interpreter, reader_api
from newsieve_dashboard.server.guard import Guard
from newsieve_dashboard.server.guesses import Guesses
from newsieve_dashboard.server.hosts import Hosts
from newsieve_dashboard.server.routes import routes
from newsieve_dashboard.server.sign_in import SignIn, Ticket
from newsieve_dashboard.ui.app import main, show_error

# The background leaves the processor to the first page for up to this long.
FIRST_PAGE_SECONDS = 5
CONFIG = {
    "browser.gatherUsageStats": False,
    "client.allowedOrigins": [],
    "client.showErrorLinks": False,
    "client.toolbarMode": "minimal",
    "logger.hideWelcomeMessage": True,
    "logger.level": "warning",
    # Otherwise a click starts a second run beside the last, and both change the tab's state.
    "runner.fastReruns": False,
    # A full collection after every click costs more than the click.
    "runner.postScriptGC": False,
    "server.fileWatcherType": "none",
    "server.headless": True,
    # The largest file, with its form. An uploader's own limit can only lower this one.
    "server.maxUploadSize": MAX_STARS_BYTES // MEGABYTE + 1,
    "theme.base": str(Path(__file__).with_name("theme.toml")),
}


def serve(hosts: Hosts, port: int, *, open_browser: bool, demo: bool) -> None:
    access, guesses = Access(), Guesses()
    key = access.credentials().key
    if key and hosts.exposed:
        raise NewsieveError(
            "--host and --allow-host need a password. Set one with `newsieve password`."
        )
    _require_free(hosts, port, key)
    _ignore_other_streamlit_settings()
    interpreter.tune()
    # Upgrading a large store, or making the demo, takes some seconds.
    with progress_bar("Opening the store"):
        active = ActiveStore(demo=demo)
    ticket = Ticket()
    opened = hosts.url(port, key and ticket.key) if open_browser else None

    @asynccontextmanager
    async def lifespan(_: st.App) -> AsyncIterator[None]:
        for sieve in active.sieves:
            sieve.jobs.start(FIRST_PAGE_SECONDS)
        spawn(partial(_announce, hosts, port, key, opened))
        yield
        for sieve in active.sieves:
            sieve.jobs.stop()

    st.App(
        partial(main, active),
        routes=[
            *routes(active),
            # Never the demo: an app would keep its news, and drop the reader's own.
            *reader_api.routes(active.own, access, guesses),
            *SignIn(access, hosts, guesses).routes(),
        ],
        middleware=[Middleware(Guard, hosts, access, active.loads_images, ticket)],
        lifespan=lifespan,
        on_script_error=show_error,
    ).run(config=CONFIG | {"server.address": hosts.address, "server.port": port})


def _ignore_other_streamlit_settings() -> None:
    """Leave ``CONFIG`` as all there is. Settings meant for other apps can move or hide this one."""
    for name in [name for name in os.environ if name.startswith("STREAMLIT_")]:
        del os.environ[name]
    # Streamlit has no option for this, and no option can be set back to "unset".
    streamlit_config.get_config_files = lambda file_name: []
    # Nor has it one to skip its search of every installed package for components, half a second.
    manifest_scanner.scan_component_manifests = lambda max_workers=None: []


def _require_free(hosts: Hosts, port: int, key: str | None) -> None:
    try:
        # It does not listen, or a client that is waiting for the server would take it for that.
        with socket.socket(hosts.family) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
            probe.bind((hosts.address, port))
    except OSError as error:
        if error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
            raise NewsieveError(f"{hosts.address} is not an address of this computer.") from error
        raise NewsieveError(
            f"Cannot listen on port {port}: {os.strerror(error.errno or 0).lower()}. If Newsieve "
            f"is running already, open {hosts.url(port, key)} in a browser. If not, choose another "
            "with --port."
        ) from error


def _announce(hosts: Hosts, port: int, key: str | None, opened: str | None) -> None:
    while True:
        with socket.socket(hosts.family) as probe:
            if probe.connect_ex((hosts.local_address, port)) == 0:
                break
        time.sleep(0.05)
    elsewhere = " and at this computer's other addresses" if hosts.everywhere else ""
    print(f"Newsieve is at {hosts.url(port, key)}{elsewhere}\nPress Ctrl+C to stop it.", flush=True)
    if opened:
        webbrowser.open(opened)
