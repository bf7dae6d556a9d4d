import ast
import sys
from pathlib import Path

from tools.pack_python import core_sources

# The host gives the core its files, clock and randomness.
OUTSIDE_WORLD = {"datetime", "os", "pathlib", "secrets", "socket", "subprocess", "threading", "time", "urllib"}


def imported_modules(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def test_what_ships_to_the_browser_imports_only_the_pure_standard_library():
    allowed = (sys.stdlib_module_names - OUTSIDE_WORLD) | {"sheshbesh"}
    sources = core_sources()
    assert {"bot", "bridge", "rules"} < {Path(path).parts[1] for path in sources}
    strays = [
        (path, module)
        for path, source in sources.items()
        for module in imported_modules(source)
        if module.partition(".")[0] not in allowed
    ]
    assert strays == []
