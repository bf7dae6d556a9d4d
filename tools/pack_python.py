"""Pack the core and the part of the standard library that it needs into one compiled zip, for Pyodide.

The zip is gzipped as a whole, which is far smaller than compressing each file, and quicker to import from.
Zopfli makes it 4% smaller again.

Run by build.sh, on Pyodide's own version of Python. Prints the zip's path; unchanged sources reuse the last one.
"""

import hashlib
import json
import marshal
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from zopfli import gzip

from tools.stand_ins import STAND_INS

ROOT = Path(__file__).resolve().parent.parent
STOCK_LIBRARY = ROOT / "web/node_modules/pyodide/python_stdlib.zip"
TRACER = ROOT / "web/tools/trace-imports.mjs"
NATIVE_ONLY = {"cli", "engine", "train", "__main__.py"}
# No docstrings or assertions. Tracebacks keep their lines, but not their columns.
LEAN_BYTECODE = {"PYTHONOPTIMIZE": "2", "PYTHONNODEBUGRANGES": "1"}
# With any date that a zip can hold, bytecode is stamped with a hash of its source and not with the time.
COMPILING = LEAN_BYTECODE | {"SOURCE_DATE_EPOCH": "1000000000"}
# Others import these if they can, and do without them otherwise.
UNWANTED = ("ssl.", "_ssl.", "bz2.", "lzma.", "compression/")

Files = Mapping[str, bytes]


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:16]


def read_zip(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def write_zip(path: Path, files: Files) -> None:
    """Equal files give an equal zip, so a rebuild does not make players download it again."""
    with ZipFile(path, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])


def compile_zip(path: Path) -> None:
    # A relative name, because the path given here ends up in tracebacks.
    pyodide = Path(sys.executable).with_name("pyodide")
    command = [str(pyodide), "py-compile", "--silent", path.name]
    subprocess.run(command, cwd=path.parent, env=os.environ | COMPILING, check=True, stdout=sys.stderr)


def core_sources() -> Files:
    package = ROOT / "py/sheshbesh"
    return {
        path.relative_to(package.parent).as_posix(): path.read_bytes()
        for path in sorted(package.rglob("*.py"))
        if path.relative_to(package).parts[0] not in NATIVE_ONLY
    }


def compiled_library(cache: Path, work: Path) -> Files:
    cached = cache / f"library-{digest(STOCK_LIBRARY.read_bytes(), repr(COMPILING).encode())}.zip"
    if not cached.exists():
        library = work / "library.zip"
        shutil.copy(STOCK_LIBRARY, library)
        compile_zip(library)
        library.replace(cached)
    return {name: content for name, content in read_zip(cached).items() if not name.startswith(UNWANTED)}


def compiled_methods(sources: list[str]) -> dict[str, bytes]:
    return {"dataclasses.marshal": marshal.dumps({source: compile(source, "<string>", "exec") for source in sources})}


def files_in_use(files: Files, work: Path) -> Files:
    """Start the real Pyodide on everything, and keep what it imported and what dataclasses compiled."""
    write_zip(work / "all.zip", {**files, **compiled_methods([])})
    traced = json.loads(subprocess.check_output(["node", TRACER, work / "all.zip"]))
    paths = {module.replace(".", "/") for module in traced["modules"]}
    return compiled_methods(traced["methods"]) | {
        name: content
        for name, content in files.items()
        if name.startswith("sheshbesh/") or name.removesuffix(".pyc").removesuffix("/__init__") in paths
    }


def pack(cache: Path) -> Path:
    sources = {**core_sources(), **{name: source.encode() for name, source in STAND_INS.items()}}
    recipe = [path.read_bytes() for path in (Path(__file__), TRACER, STOCK_LIBRARY)]
    # Not named .gz, which some hosts would tell the browser to unpack.
    packed = cache / digest(*recipe, *map(str.encode, sources), *sources.values()) / "python.bin"
    if packed.exists():
        return packed
    packed.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache) as folder:
        work = Path(folder)
        write_zip(work / "core.zip", sources)
        compile_zip(work / "core.zip")
        everything = {**compiled_library(cache, work), **read_zip(work / "core.zip")}
        write_zip(work / "python.zip", files_in_use(everything, work))
        (work / packed.name).write_bytes(gzip.compress((work / "python.zip").read_bytes(), numiterations=1))
        (work / packed.name).replace(packed)
    return packed


if __name__ == "__main__":
    print(pack(Path(sys.argv[1]).resolve()))
