"""What the commands share. Standard output carries results alone; all else goes to standard error."""

from enum import StrEnum

from rich.console import Console
from rich.progress import Progress

console = Console(stderr=True, highlight=False)


class Game(StrEnum):
    backgammon = "backgammon"
    nardy = "nardy"


def progress_bar() -> Progress:
    return Progress(console=console, transient=True, disable=not console.is_terminal, redirect_stdout=False)
