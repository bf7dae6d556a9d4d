"""Fresh positions for the benchmarks that judge plays by rolling them out."""

from sheshbesh.game import Position, Roll, Rules, apply, end_turn
from sheshbesh.train.starts import as_tensor


def decisions(look, rng):
    """One in five of the unforced decisions of games with a plausible mistake in one turn of eight."""
    while True:
        position = Position.opening(Rules(look.variant, max_cube=1))
        while not position.result:
            position = apply(position, Roll(rng.randint(1, 6), rng.randint(1, 6)))
            if not position.dice:
                continue
            boards = position.results()
            equities = look.equity(look.chances(as_tensor(boards).to(look.device))).tolist()
            ranked = sorted(zip(equities, boards, strict=True), reverse=True)
            if ranked[0][0] - ranked[-1][0] > 0.001 and rng.random() < 0.2:
                yield position, ranked
            plausible = [board for equity, board in ranked[:4] if ranked[0][0] - equity < 0.15]
            position = end_turn(position, rng.choice(plausible) if rng.random() < 0.125 else plausible[0])
