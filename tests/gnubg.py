"""Runs GNU Backgammon, the referee of our exports and reviews."""

import os
import shutil
import subprocess

GNUBG = shutil.which("gnubg") or shutil.which("/usr/games/gnubg")


def run_gnubg(script, folder, answers=""):
    """Runs Python inside it, in `folder` and with none of the user's settings. Gives all that it printed."""
    (folder / "script.py").write_text(script)
    return subprocess.run(
        [GNUBG, "-t", "-q", "-p", "script.py"],
        cwd=folder,
        env=os.environ | {"HOME": str(folder), "LC_ALL": "C.UTF-8"},
        input=answers,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        check=True,
    ).stdout
