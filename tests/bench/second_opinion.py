"""How much of an error rate is the referee's own: `./build.sh bench second_opinion [PLAYER]`. It needs `gnubg`.

Wherever the referee set charges for a play in a money game, GNU Backgammon values that play and the referee's.
"""

import argparse
import asyncio
import sys
import tempfile
from pathlib import Path

from sheshbesh.formats import format_board, parse_position
from sheshbesh.game import end_turn
from sheshbesh.train.players import named_player
from sheshbesh.variants import BACKGAMMON
from tests.bench.gnubg_player import Gnubg
from tests.boards import read_rows
from tests.gnubg import GNUBG
from tests.referee import SETS, error_rate, margin

BLUNDER = 0.08


def charges(player, gnubg, position, losses):
    """The equity that the player's choice loses beside the referee's: by the referee, and by GNU Backgammon."""
    loss = {board: losses[format_board(BACKGAMMON, board, position.turn)] for board in position.results()}
    chosen, best = asyncio.run(player.result(position)), min(loss, key=loss.get)
    if not loss[chosen]:
        return 0.0, 0.0
    after_chosen, after_best = (gnubg.ask(end_turn(position, board))[0] for board in (chosen, best))
    return loss[chosen], after_chosen - after_best


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", nargs="?", default="hard")
    parser.add_argument("--plies", type=int, default=3, help="GNU Backgammon's.")
    options = parser.parse_args()
    if not GNUBG:
        sys.exit("This benchmark needs gnubg.")
    player = named_player(BACKGAMMON, options.player, compiled=True)
    plays = [(parse_position(row["xgid"]), row["loss"]) for row in read_rows(SETS["backgammon"]) if "loss" in row]
    with tempfile.TemporaryDirectory() as folder:
        gnubg = Gnubg(Path(folder), options.plies, prune=True)
        pairs = [charges(player, gnubg, position, losses) for position, losses in plays if not position.rules.length]
        gnubg.stop()
    for name, lost in zip(("The referee", "GNU Backgammon"), zip(*pairs, strict=True), strict=True):
        print(f"{name} charges {error_rate(lost):.2f} ± {margin(lost):.2f} over {len(lost)} plays")
    blunders = [second for first, second in pairs if first >= BLUNDER]
    print(f"Of the referee's {len(blunders)} blunders, GNU Backgammon finds a loss of", *map("{:.3f}".format, blunders))


if __name__ == "__main__":
    main()
