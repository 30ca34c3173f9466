"""The names that the manual shows. To take one away needs an upgrade step in CHANGELOG.md."""

import inspect

import pytest
import typer

import newsieve
from newsieve_dashboard.cli import app

LABELS = ["y", "previous_labels", "sample_weight", "rejected", "overrides", "skipped"]


def arguments(function):
    return list(inspect.signature(function).parameters)[1:]


def commands(command, path=()):
    words = {word for each in command.params for word in each.opts} - {"--help"}
    yield " ".join(path), words
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, (*path, name))


def test_the_names():
    assert newsieve.__all__ == ["LELC", "InterestFilter", "PUDensity"]


def test_the_estimators():
    sliders = ["mode", "k", "alpha", "beta", "density_exponent"]
    assert arguments(newsieve.InterestFilter.__init__) == [
        *sliders,
        "embedding_model",
        "random_state",
        "use_source",
        "ignored_words",
    ]
    assert arguments(newsieve.InterestFilter.fit) == ["texts", *LABELS]
    assert arguments(newsieve.LELC.__init__) == [*sliders, "random_state", "tuning"]
    assert arguments(newsieve.LELC.fit) == ["X", *LABELS]
    assert arguments(newsieve.PUDensity.__init__) == ["exponent", "scale"]
    assert arguments(newsieve.PUDensity.fit) == ["X", "y", "sample_weight"]


@pytest.mark.parametrize(
    ("name", "methods"),
    [
        (
            "InterestFilter",
            {"decision_function": ["texts"], "predict": ["texts"], "questions": ["n", "asked"]},
        ),
        ("LELC", {"decision_function": ["X"], "predict": ["X"]}),
        ("PUDensity", {"score_samples": ["X"], "densities": ["X"]}),
    ],
)
def test_the_methods(name, methods):
    estimator = getattr(newsieve, name)
    assert {method: arguments(getattr(estimator, method)) for method in methods} == methods


def test_the_commands():
    assert dict(commands(typer.main.get_command(app))) == {
        "": {"--port", "--host", "--allow-host", "--no-browser", "--demo", "--version"},
        "add": {"addresses", "--user-agent"},
        "import": {"file"},
        "import-starred": {"file", "--interest"},
        "refresh": {"--force"},
        "feeds": {"--format", "--output", "--passwords"},
        "today": {"--date", "--format", "--output"},
        "search": {"query", "--sort", "--all", "--format", "--output"},
        "watch": {"query", "--remove"},
        "save": {"address", "--tick", "--interest"},
        "address": {"--port"},
        "articles": {"--interest", "--all", "--format", "--output"},
        "tick": {"ids", "--interest"},
        "backup": {"file"},
        "restore": {"file"},
        "password": {"--remove"},
        "evaluate": set(),
        "evaluate lelc": {"file", "--steps", "--tuned", "--model", "--seed", "--out"},
        "evaluate mornings": {"file", "subjects", "--runs", "--model", "--seed", "--out"},
        "evaluate tune": {
            *("names", "--mornings", "--ticks", "--readers", "--search"),
            *("--model", "--seed", "--out"),
        },
        "evaluate edition": {"file", "events", "subjects", "--model", "--out"},
        "evaluate density": {"--seed", "--out"},
        "evaluate ticks": {"files", "--episodes", "--parts", "--model", "--seed", "--out"},
        "evaluate sliders": {"files", "--episodes", "--model", "--seed", "--out"},
        "evaluate readers": {"file", "--since", "--parts", "--model", "--out"},
        "evaluate replay": {"file", "--runs", "--model", "--seed", "--out"},
    }
