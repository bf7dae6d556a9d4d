"""Error rates against a referee set: `./build.sh bench referee [PLAYER…]`."""

import argparse
import time

from sheshbesh.train.players import named_player
from sheshbesh.variants import VARIANTS
from tests.boards import read_rows
from tests.referee import SETS, error_rate, losses, margin


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", default=["easy", "medium", "0-ply", "1-ply", "hard"])
    parser.add_argument("--game", choices=SETS, default="backgammon")
    parser.add_argument("--every", type=int, default=1, help="Take one row in so many.")
    parser.add_argument("--compiled", action="store_true", help="Search as duels do, which is quicker.")
    options = parser.parse_args()
    rows = read_rows(SETS[options.game])[:: options.every]
    before = None
    for player in options.players:
        began = time.process_time()
        lost = losses(named_player(VARIANTS[options.game], player, options.compiled), rows)
        rates = [f"{kind} {error_rate(xs):.2f} ± {margin(xs):.2f} ({len(xs)})" for kind, xs in lost.items() if xs]
        print(f"{player}: {', '.join(rates)}; {1000 * (time.process_time() - began) / len(rows):.0f} ms a row")
        if before:
            gains = [theirs - ours for theirs, ours in zip(before["all"], lost["all"], strict=True)]
            print(f"  better than the last by {error_rate(gains):.3f} ± {margin(gains):.3f}, decision by decision")
        before = lost


if __name__ == "__main__":
    main()
