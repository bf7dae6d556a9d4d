import doctest
from pathlib import Path


def test_the_readme_runs():
    readme = Path(__file__).parents[1] / "README.md"
    failed, tried = doctest.testfile(str(readme), module_relative=False, encoding="utf-8")
    assert (failed, tried > 5) == (0, True)
