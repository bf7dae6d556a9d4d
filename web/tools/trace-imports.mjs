// Prints the Python modules that Pyodide and the core import, given a zip that holds them all, and the source that
// dataclasses write before the first step of a game.
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ stdLibURL: process.argv[2] });
console.log(
  pyodide.runPython(`
import dataclasses, importlib, json, pkgutil, sys, traceback

methods = []
dataclasses.exec = lambda source, *scopes: methods.append(source) or exec(source, *scopes)
import sheshbesh.bridge.calls
dataclasses.exec = exec

for module in pkgutil.walk_packages(sheshbesh.__path__, "sheshbesh."):
    importlib.import_module(module.name)

# Reporting an error imports more.
try:
    sheshbesh.no_such_name
except AttributeError:
    traceback.format_exc()

# Frozen modules are inside the runtime itself.
unfrozen = [name for name, module in sys.modules.items() if getattr(module.__spec__, "origin", None) != "frozen"]
json.dumps({"modules": [*unfrozen, "unicodedata", "encodings.ascii", "encodings.utf_8_sig"], "methods": methods})
`),
);
