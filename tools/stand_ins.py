"""Small modules that take the place of large ones, which Pyodide imports as it starts and the core never uses."""

# The worker's event loop is the browser's. It needs no sockets, processes or streams.
_ASYNCIO = """
from .coroutines import *
from .events import *
from .exceptions import *
from .futures import *
from .tasks import *
from .events import _BaseDefaultEventLoopPolicy as DefaultEventLoopPolicy
run = None  # Pyodide puts its own here.
"""

# The worker has no threads, so no future is ever of this kind.
_THREADED_FUTURES = """
FIRST_COMPLETED, FIRST_EXCEPTION, ALL_COMPLETED = "FIRST_COMPLETED", "FIRST_EXCEPTION", "ALL_COMPLETED"

class Future: pass
class CancelledError(Exception): pass
class InvalidStateError(Exception): pass
"""

# The page installs no packages.
_PACKAGE_LOADER = """
from collections import UserString

SITE_PACKAGES = UserString("/lib/site-packages")
DSO_DIR = UserString("/usr/lib")

def init_loaded_packages():
    pass
"""

# Tracebacks go to no terminal.
_COLOURS = """
class _Plain:
    def __getattr__(self, name):
        return self if name == "traceback" else ""

def can_colorize(**_):
    return False

def get_theme(**_):
    return _Plain()
"""

# Python runs this before Pyodide's own modules. It spares imports two pieces of work, and changes no result.
_QUICK_IMPORTS = """
import marshal, zipimport

# The stock method reads and unpacks a whole module, only to name it.
def get_filename(self, name):
    return f"{self.archive}/{name.replace('.', '/')}{'/__init__' if self.is_package(name) else ''}.pyc"

zipimport.zipimporter.get_filename = get_filename

# A dataclass writes its methods as source, which is slow to compile.
import dataclasses
compiled = marshal.loads(__spec__.loader.get_data("dataclasses.marshal"))
dataclasses.exec = lambda source, *scopes: exec(compiled.get(source, source), *scopes)
"""

STAND_INS = {
    "_colorize.py": _COLOURS,
    "asyncio/__init__.py": _ASYNCIO,
    "concurrent/futures/__init__.py": _THREADED_FUTURES,
    "pyodide/_package_loader.py": _PACKAGE_LOADER,
    "sitecustomize.py": _QUICK_IMPORTS,
    # asyncio takes only constants from these.
    "logging/__init__.py": "DEBUG = 10",
    "signal.py": "from _signal import *",
    "socket.py": "AF_UNSPEC, AI_PASSIVE = 0, 1",
    "subprocess.py": "PIPE = -1",
}
