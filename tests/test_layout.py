"""The tests keep to their own layout."""

import ast
from pathlib import Path

TESTS = Path(__file__).parent


def imported(source):
    """Yields every part of every dotted name that the source imports."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for name in (getattr(node, "module", None) or "", *(alias.name for alias in node.names)):
                yield from name.split(".")


def test_nothing_imports_a_test_module():
    modules = {path.stem for path in TESTS.rglob("test_*.py")} | {"conftest"}
    borrowed = {
        str(path.relative_to(TESTS)): sorted(names)
        for path in TESTS.rglob("*.py")
        if (names := modules.intersection(imported(path.read_text(encoding="utf-8"))))
    }
    assert not borrowed, "Move what tests share to tests/builders/."
