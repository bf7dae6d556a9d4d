"""Close cube decisions of bear-offs for money, against a two-sided table: `./build.sh bench bearoff_cube`.

The table is solved over every roll and every double. Its checkers are played for the fewest rolls.
"""

import argparse
import asyncio
import random
from collections import Counter, defaultdict
from statistics import fmean

import numpy as np

from sheshbesh.bot import LEVELS
from sheshbesh.engine.native import native_bot
from sheshbesh.game import BOTTOM, Cube, Position, Rules
from sheshbesh.rules import CHECKERS, HOME, SIDE, MoveGenerator, pips, side_of
from sheshbesh.rules.board import ROLL_CHANCES, ROLLS
from sheshbesh.variants import BACKGAMMON
from tests.referee import cube_losses, error_rate

OWNERS = THEIRS, CENTRED, MINE = range(3)
FULL_HOMES = 8


def successors(starts, mean_rolls):
    """Each side that can arise from these, and what each roll leaves of it."""
    found, waiting = {}, list(starts)
    while waiting:
        if (side := waiting.pop()) not in found:
            plays = MoveGenerator(BACKGAMMON, side + side_of({}))
            found[side] = [min((board[:SIDE] for board in plays.results(roll)), key=mean_rolls) for roll in ROLLS]
            waiting += found[side]
    return found


def solve(after):
    """The equity [mine, theirs, owner] of rolling without a double. `after` is [side, roll], with fewest pips first."""
    chances = np.array(ROLL_CHANCES, np.float32)
    held = np.full((len(after), len(after), len(OWNERS)), -1, np.float32)

    def for_the_other(equities):
        doubled = np.minimum(2 * equities[..., [THEIRS]], 1)
        return -np.where(np.array(OWNERS) == THEIRS, equities, np.maximum(equities, doubled))[..., ::-1]

    for side in range(1, len(after)):
        held[side, 1:] = chances @ for_the_other(held[1:, after[side]])
        held[1:, side] = chances @ for_the_other(held[side])[after[1:]]
    return held


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=200, help="For each length of bear-off.")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    bot, rng = native_bot(BACKGAMMON, LEVELS["hard"]), random.Random(options.seed)

    def mean_rolls(side):
        return bot.bearoff.mean_rolls(side[1 : HOME + 1])

    # With a checker off, no gammon is left.
    homes = [Counter(rng.choices(range(1, HOME + 1), (1, 2, 3, 4, 4, 4), k=CHECKERS - 1)) for _ in range(FULL_HOMES)]
    found = successors(map(side_of, homes), mean_rolls)
    sides = sorted(found, key=pips)
    index = {side: place for place, side in enumerate(sides)}
    held = solve(np.array([[index[left] for left in found[side]] for side in sides]))

    lengths = defaultdict(list)
    for side in sides[1:]:
        lengths[round(mean_rolls(side))].append(side)
    for rolls in range(2, 9):
        lost, gaps, rivals = [], [], lengths[rolls - 1] + lengths[rolls] + lengths[rolls + 1]
        while len(gaps) < options.decisions:
            mine, theirs = rng.choice(lengths[rolls]), rng.choice(rivals)
            owner = rng.choice((CENTRED, MINE))
            equities = held[index[mine], index[theirs]].tolist()
            row = {"no_double": equities[owner], "take": 2 * equities[THEIRS], "drop": 1}
            if row["no_double"] - 0.2 < row["take"] < 1.3:
                cube = Cube(2, BOTTOM) if owner == MINE else Cube()
                verdict = asyncio.run(bot.cube(Position(Rules(), mine + theirs, cube=cube)))
                lost.append(sum(cube_losses(row, verdict)))
                gaps.append(verdict.take - row["take"])
        print(
            f"{rolls} rolls: error rate {error_rate(lost):.2f}."
            f" Double, take is out by {fmean(map(abs, gaps)):.3f}, with a bias of {fmean(gaps):+.3f}"
        )


if __name__ == "__main__":
    main()
