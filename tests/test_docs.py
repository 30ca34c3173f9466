"""The manual's examples run, and its links lead somewhere."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from newsieve_dashboard.cli import app

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
FIGURES = ROOT / "docs" / "figures.md"
REFERENCE = ROOT / "docs" / "reference.md"


def text(page):
    return page.read_text(encoding="utf-8")


def examples(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text(page), re.M | re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", text(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    "code", [code for page in PAGES for code in examples(page, "python")], ids=len
)
def test_python_examples_run(code):
    assert "assert" in code
    exec(code, {})


@pytest.mark.skipif(not shutil.which("bash"), reason="The example is a shell script.")
def test_the_command_line_example_runs():
    (script,) = examples(REFERENCE, "sh")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        ["bash", "-ec", script], cwd=ROOT, env=os.environ | {"PATH": path}, capture_output=True
    )
    assert done.returncode == 0, done.stderr
    assert b"wind" in done.stdout.partition(b"# Newsieve")[2]


def test_the_reference_names_every_command_and_flag():
    for name, command in typer.main.get_command(app).commands.items():
        (row,) = re.findall(rf"^\| `newsieve {name}[ `].*", text(REFERENCE), re.M)
        assert all(word in row for each in command.params for word in each.opts if word[0] == "-")


def test_the_figures_name_every_measurement_and_flag():
    for name, command in typer.main.get_command(app).commands["evaluate"].commands.items():
        assert f"newsieve evaluate {name}" in text(FIGURES)
        flags = [word for each in command.params for word in each.opts if word[0] == "-"]
        assert all(flag in text(FIGURES) for flag in flags)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`]*`", "", text(page))
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), anchor
