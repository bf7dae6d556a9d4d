"""The `sheshbesh` command."""

import io
import sys

import typer

from .duel import duel
from .matches import convert
from .positions import best, plays
from .review import review
from .site import serve, site
from .training import export, train

app = typer.Typer(help="Backgammon and long nardy.", no_args_is_help=True, add_completion=False)
for command in (serve, site, plays, best, convert, review, train, export, duel):
    app.command()(command)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # The terminal's encoding may lack a letter of a player's name.
        sys.stdout.reconfigure(errors="replace")
    app(prog_name="sheshbesh")
