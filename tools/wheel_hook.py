"""Build the site into every wheel, so that `sheshbesh serve` works wherever it is installed."""

import os
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# How pip isolates this build. Inherited, they would hide the standard packages from the site's own toolchain.
ISOLATION = {"PYTHONPATH", "PYTHONNOUSERSITE", "PIP_BUILD_TRACKER"}


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        site = Path(self.root, "build", "site")
        environment = {name: value for name, value in os.environ.items() if name not in ISOLATION}
        subprocess.run(["bash", "build.sh", "build", str(site)], cwd=self.root, env=environment, check=True)
        build_data["force_include"][str(site)] = "sheshbesh/site"
