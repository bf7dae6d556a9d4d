import os
import subprocess
from pathlib import Path

from tests.e2e.harness import ROOT


def test_a_build_from_nothing_gives_the_same_python_so_players_need_not_download_it_again(tmp_path):
    python = Path(os.environ.get("SHESHBESH_CACHE", ROOT / ".cache"), "packer/bin/python")
    first, second = (
        Path(
            subprocess.check_output([python, "-m", "tools.pack_python", tmp_path / cache], cwd=ROOT, text=True).strip()
        )
        for cache in ("first", "second")
    )
    assert first.read_bytes() == second.read_bytes()
