"""Registering a component from the files beside this one."""

from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

_FOLDER = Path(__file__).parent


@cache
def component(name: str, *scripts: str) -> Any:
    """Register ``name``.html, .css and .js, with any further scripts placed before its own."""

    def read(file: str) -> str:
        return (_FOLDER / file).read_text(encoding="utf-8")

    code = "\n".join(read(f"{script}.js") for script in (*scripts, name))
    return st.components.v2.component(
        name, html=read(f"{name}.html"), css=read(f"{name}.css"), js=code
    )
