"""Registering a component from the files beside this one."""

from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

_FOLDER = Path(__file__).parent


@cache
def component(name: str, *scripts: str) -> Any:
    """Register ``name``.html, .css and .js, with any further scripts placed before its own."""

    code = "\n".join(_read(f"{script}.js") for script in (*scripts, name))
    return st.components.v2.component(
        name, html=_read(f"{name}.html"), css=_read(f"{name}.css"), js=code
    )


@cache
def stylesheet() -> Any:
    """Register the rules for the whole page.

    The browser loads ``st.html`` apart from components, at times later, and would draw them
    without their layout meanwhile. A component that is mounted first is always in time.
    """
    return st.components.v2.component(
        "stylesheet", css=_read("stylesheet.css"), isolate_styles=False
    )


def _read(file: str) -> str:
    return (_FOLDER / file).read_text(encoding="utf-8")
