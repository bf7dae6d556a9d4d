"""The error rate of each level, in each game: `./build.sh bench ladder`. It fails if they are out of order.

The bare net, which is cheap, judges each level's choice at every decision of its own games. A deeper search judges a
sample of those choices again, and the mean gap between the two judges corrects each rate.
"""

import argparse
import asyncio
import random
import sys
from itertools import pairwise
from math import hypot

from sheshbesh.bot import LEVELS
from sheshbesh.bot.coach import Analyst
from sheshbesh.bot.levels import favourite
from sheshbesh.engine.native import NativeNets, shipped_bearoff
from sheshbesh.game import Position, Roll, Rules, apply, end_turn
from sheshbesh.variants import VARIANTS
from tests.referee import error_rate, margin

# As in a review, plays that all lie closer than this are no decision.
SAME = 0.001
HUGE = 0.5
# Expert's lead is too small to show here: `disputes.py` measures it.
MEASURED = [name for name in LEVELS if name != "expert"]


async def decisions(analyst, variant, count, seed):
    """Positions from the bare net's games against itself, each with its ranking."""
    dice, found = random.Random(seed), []
    while len(found) < count:
        position = Position.opening(Rules(variant, max_cube=1))
        while not position.result:
            position = apply(position, Roll(dice.randint(1, 6), dice.randint(1, 6)))
            if position.dice:
                plays = await analyst.plays(position, 0)
                if plays[0].equity - min(play.equity for play in plays) >= SAME:
                    found.append((position, plays))
                position = end_turn(position, plays[0].board)
    return found


def choices(position, plays):
    """Those of the levels that do not search."""
    in_contact = position.variant.has_contact(position.board)
    return {
        name: favourite(plays, position.variant, level.noise if in_contact else 0).board
        for name, level in LEVELS.items()
        if not level.plies
    }


def losses(plays, chosen):
    equities = {play.board: play.equity for play in plays}
    return {name: max(plays[0].equity - equities[board], 0) for name, board in chosen.items()}


async def measure(variant, options):
    analyst = Analyst(NativeNets(variant), shipped_bearoff())
    found = await decisions(analyst, variant, options.decisions, options.seed)
    bare = [losses(plays, choices(position, plays)) for position, plays in found]
    gaps = []
    for index in random.Random(options.seed).sample(range(len(found)), options.sample):
        position, plays = found[index]
        chosen = choices(position, plays) | {"hard": (await analyst.plays(position, LEVELS["hard"].plies))[0].board}
        deep = losses(await analyst.plays(position, options.plies, set(chosen.values())), chosen)
        gaps.append({name: deep[name] - bare[index].get(name, 0) for name in MEASURED})
    print(f"{variant.name}, {len(found)} decisions: error rate, and the share of plays that lose over {HUGE}")
    rates = []
    for name in MEASURED:
        lost, gap = [row.get(name, 0) for row in bare], [row[name] for row in gaps]
        rates.append(error_rate(lost) + error_rate(gap))
        huge = sum(loss > HUGE for loss in lost) / len(lost)
        print(f"  {name:7}{rates[-1]:5.1f} ± {hypot(margin(lost), margin(gap)):.1f}  {huge:.1%}")
    return all(weaker > stronger for weaker, stronger in pairwise(rates))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=VARIANTS, help="Without it, every game.")
    parser.add_argument("--decisions", type=int, default=8000)
    parser.add_argument("--sample", type=int, default=60, help="How many are judged again.")
    parser.add_argument("--plies", type=int, default=2, help="The depth of that judge. Hard errs only at 3.")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    games = [options.game] if options.game else VARIANTS
    in_order = [asyncio.run(measure(VARIANTS[game], options)) for game in games]
    sys.exit(0 if all(in_order) else "The levels are out of order.")


if __name__ == "__main__":
    main()
