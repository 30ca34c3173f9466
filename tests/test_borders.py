"""A border that import-linter cannot see."""

import ast
from pathlib import Path

import newsieve_dashboard


def test_pages_and_commands_do_not_reach_through_the_sieve():
    reached = [
        f"{path.name}:{node.lineno}"
        for path in Path(newsieve_dashboard.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute)
        and node.attr in ("store", "collector", "ranker")
        and "sieve" in ast.unparse(node.value)
    ]
    assert not reached
