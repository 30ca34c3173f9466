"""Drawing a component from the files beside this one: NAME.html, NAME.css and NAME.js."""

from collections.abc import Mapping
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

import streamlit as st

from newsieve_dashboard.ui import events, state

FOLDER = Path(__file__).parent
# The scripts' address changes with their text, so that a browser may keep them for good.
_VERSION = crc32(b"".join(file.read_bytes() for file in sorted(FOLDER.glob("*.js"))))
SCRIPTS = f"/_newsieve/scripts/{_VERSION}"
_HIDDEN_UNTIL_DRAWN = ":host(:not([data-drawn])) {\n  visibility: hidden;\n}"


def draw(name: str, data: Mapping[str, object], key: str | None = None) -> None:
    """Draw a component. The receipt tells it which of the tab's events its data reflects."""
    _component(name)(key=key or name, data=_packed(data))


def draw_frame() -> None:
    """Draw the component that carries the tab's events, and the rules for the whole page.

    The browser loads ``st.html`` apart from components, at times later, and would draw them
    without their layout meanwhile. A component that is mounted first is always in time.
    """
    _frame()(key=events.KEY, data=_packed({}), on_outbox_change=lambda: None)


def _packed(data: Mapping[str, object]) -> list[object]:
    """Put data in a list. Streamlit loads pandas to look for data frames in a bare dictionary."""
    return [{**data, "receipt": asdict(state.session().receipt)}]


@cache
def _component(name: str) -> Any:
    css = _HIDDEN_UNTIL_DRAWN + _read(f"{name}.css")
    return st.components.v2.component(name, html=_read(f"{name}.html"), css=css, js=_loader(name))


@cache
def _frame() -> Any:
    html, css, js = _read("channel.html"), _read("stylesheet.css"), _loader("channel")
    return st.components.v2.component("channel", html=html, css=css, js=js, isolate_styles=False)


def _loader(name: str) -> str:
    """Return a script that hands each call to a module. Streamlit's own can import no file."""
    return (
        f"const loading = import(`${{location.origin}}{SCRIPTS}/{name}.js`);\n"
        "export default async (call) =>\n"
        "  (await loading).default({ ...call, data: call.data[0] });"
    )


def _read(file: str) -> str:
    path = FOLDER / file
    return path.read_text(encoding="utf-8") if path.exists() else ""
