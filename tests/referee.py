"""Scores the bot against a referee's verdicts. An error rate is 500 times the mean equity lost per decision."""

import asyncio
from statistics import fmean, stdev

from sheshbesh.formats import format_board, parse_position

SETS = {"backgammon": "referee.jsonl.gz", "nardy": "nardy-referee.jsonl.gz"}
# A take decision counts only where the double is within this much of right.
PLAUSIBLE_DOUBLE = 0.08


def losses(bot, rows):
    lost = {"play": [], "cube": []}
    for row in rows:
        position = parse_position(row["xgid"])
        if row["kind"] == "play":
            board = asyncio.run(bot.result(position))
            lost["play"].append(row["loss"][format_board(position.variant, board, position.turn)])
        else:
            lost["cube"] += cube_losses(row, asyncio.run(bot.cube(position)))
    return lost | {"all": lost["play"] + lost["cube"]}


def cube_losses(row, verdict):
    held, doubled = row["no_double"], min(row["take"], row["drop"])
    yield max(held, doubled) - (doubled if verdict.should_double else held)
    if doubled > held - PLAUSIBLE_DOUBLE:
        yield row["take" if verdict.should_take else "drop"] - doubled


def error_rate(lost):
    return 500 * fmean(lost)


def margin(lost):
    """Half the width of the error rate's 95% interval."""
    return 500 * 1.96 * stdev(lost) / len(lost) ** 0.5
