"""The unit tests in units.js, which run in the test browser so that they need no Node."""

import re
from pathlib import Path

import pytest

from newsieve_dashboard.ui.components import assets

UNITS = Path(__file__).with_name("units.js")


@pytest.fixture(scope="module")
def tab(browser):
    """A tab whose requests are answered from the files, with no server."""

    def answer(route):
        name = route.request.url.rpartition("/")[2]
        if not name:
            return route.fulfill(body="", content_type="text/html")
        path = UNITS if name == UNITS.name else assets.FOLDER / name
        return route.fulfill(path=path, content_type="text/javascript")

    with browser.new_context() as context:
        context.route("**/*", answer)
        tab = context.new_page()
        tab.goto("http://127.0.0.1/")
        yield tab


@pytest.mark.parametrize("name", re.findall(r"^export function (\w+)", UNITS.read_text(), re.M))
def test_unit(tab, name):
    tab.evaluate("async (name) => (await import('/units.js'))[name]()", name)
