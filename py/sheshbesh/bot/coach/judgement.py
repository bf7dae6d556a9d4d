"""What one move of a transcript cost. Each is judged by itself, so a review can stop and go on anywhere."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Literal

from sheshbesh.bot.cube import CubeVerdict
from sheshbesh.bot.outcomes import winning
from sheshbesh.bot.search import RankedPlay
from sheshbesh.game import Double, Phase, Position, refusal
from sheshbesh.game.transcript import Game, Kind, Move
from sheshbesh.rules import CHECKERS, OFF, SIDE

from .analyst import Analyst
from .rating import Loss

DEFAULT_PLIES = 2
ALTERNATIVES = 5
# No decision is counted where the choices are so close, where a no-double is right by so much, or in so bad a game.
_SAME = 0.001
_OBVIOUS = 0.2
_HOPELESS = -0.9
# A no-double that one ply finds right by so much is not searched further.
_CLEAR_NO_DOUBLE = 0.25


class CubeAction(StrEnum):
    NO_DOUBLE = "no-double"
    NO_DOUBLE_BEAVER = "no-double-beaver"
    DOUBLE_TAKE = "double-take"
    DOUBLE_DROP = "double-drop"
    TOO_GOOD = "too-good"


@dataclass(frozen=True)
class PlayJudgement:
    ranking: list[RankedPlay]
    played: RankedPlay
    loss: Loss

    def alternatives(self, count: int) -> list[RankedPlay]:
        """So many of the best by equity, however deep each was searched, and the play that was made."""
        best, *rest = self.ranking
        leaders = [best, *sorted(rest, key=lambda play: -play.equity)][:count]
        return leaders if self.played in leaders else [*leaders, self.played]


@dataclass(frozen=True)
class CubeJudgement:
    verdict: CubeVerdict
    chosen: Kind
    loss: Loss


@dataclass(frozen=True)
class Judgement:
    win: float
    """The bottom player's chance of winning the game, after the move."""
    play: PlayJudgement | None = None
    cube: CubeJudgement | None = None
    """For a play, the choice to roll without doubling."""
    luck: float | None = None

    @classmethod
    def of(
        cls,
        before: Position,
        play: PlayJudgement | None = None,
        cube: CubeJudgement | None = None,
        luck: float | None = None,
    ) -> "Judgement":
        weighed = play.played if play else cube.verdict if cube else None
        assert weighed
        win = winning(weighed.chances)
        return cls(1 - win if before.turn else win, play, cube, luck)

    @property
    def losses(self) -> tuple[Loss | None, Loss | None]:
        """The play's, and the cube's."""
        return self.play.loss if self.play else None, self.cube.loss if self.cube else None


def proper_action(verdict: CubeVerdict) -> CubeAction:
    if verdict.should_double:
        return CubeAction.DOUBLE_TAKE if verdict.should_take else CubeAction.DOUBLE_DROP
    if verdict.too_good:
        return CubeAction.TOO_GOOD
    return CubeAction.NO_DOUBLE_BEAVER if verdict.should_beaver else CubeAction.NO_DOUBLE


def proper_answer(verdict: CubeVerdict) -> Literal["beaver", "take", "drop"]:
    return "beaver" if verdict.should_beaver else "take" if verdict.should_take else "drop"


def judged_moves(game: Game) -> Iterator[tuple[int, Move]]:
    """With their places. Left out are resignations, illegal moves and the answers to them, and answers to a beaver."""
    for index, move in enumerate(game.moves):
        if CHECKERS in (move.before.board[OFF], move.before.board[SIDE + OFF]):
            continue  # A set-up position may have nothing left to play for.
        is_answer = move.kind in (Kind.TAKE, Kind.DROP, Kind.BEAVER)
        if is_answer and (move.before.phase is Phase.BEAVERED or game.moves[index - 1].illegal):
            continue
        if move.kind is not Kind.RESIGN and not move.illegal:
            yield index, move


async def judge(analyst: Analyst, move: Move, plies: int = DEFAULT_PLIES) -> Judgement:
    before = move.before
    if move.kind is not Kind.PLAY:
        return Judgement.of(before, cube=await judge_cube(analyst, before, move.kind, plies))
    unrolled = replace(before, phase=Phase.ROLL, dice=None)
    return Judgement.of(
        before,
        await judge_play(analyst, move, plies),
        await judge_cube(analyst, unrolled, Kind.PLAY, plies) if may_double(unrolled) and not move.opening else None,
        # A game that is set up with its dice never rolled them.
        None if move.opening and move.set_up else await analyst.luck(before, move.opening),
    )


def may_double(position: Position) -> bool:
    return not refusal(position, Double()) and not position.cube_is_dead


async def judge_play(analyst: Analyst, move: Move, plies: int) -> PlayJudgement:
    """A play that the search itself would choose goes only as deep as it has a rival."""
    search = analyst.search(move.before)
    is_choice = plays_differ(await search.plays(0))
    ranking = await search.plays(plies)
    if ranking[0].board != move.board:
        ranking = await search.plays(plies, always=[move.board])
    played = next(play for play in ranking if play.board == move.board)
    lost = max(ranking[0].equity - played.equity, 0.0)
    return PlayJudgement(ranking, played, Loss(lost, is_choice or lost >= _SAME))


def plays_differ(plays: Sequence[RankedPlay]) -> bool:
    return max(play.equity for play in plays) - min(play.equity for play in plays) >= _SAME


async def judge_cube(analyst: Analyst, position: Position, chosen: Kind, plies: int) -> CubeJudgement:
    """`Kind.PLAY` stands for rolling without a double."""
    verdict = await analyst.cube(position, min(plies, 1))
    if plies > 1 and (chosen is not Kind.PLAY or verdict.no_double - verdict.doubled < _CLEAR_NO_DOUBLE):
        verdict = await analyst.cube(position, plies)
    gain = verdict.doubled - verdict.no_double
    lost = {
        Kind.PLAY: gain,
        Kind.DOUBLE: -gain,
        Kind.TAKE: verdict.take - verdict.doubled,
        Kind.DROP: verdict.drop - verdict.doubled,
        Kind.BEAVER: (verdict.take if verdict.beaver is None else verdict.beaver) - verdict.doubled,
    }[chosen]
    return CubeJudgement(verdict, chosen, Loss(max(lost, 0.0), cube_counts(verdict, chosen, lost)))


def cube_counts(verdict: CubeVerdict, chosen: Kind, lost: float) -> bool:
    """Whether it is a decision for the rating. A wrong choice always is."""
    if lost >= _SAME:
        return True
    if chosen not in (Kind.PLAY, Kind.DOUBLE):
        return abs(verdict.take - verdict.drop) >= _SAME
    is_obvious = verdict.no_double - verdict.doubled >= _OBVIOUS
    is_hopeless = max(verdict.no_double, verdict.take) < _HOPELESS
    return abs(verdict.no_double - verdict.take) >= _SAME and not is_obvious and not is_hopeless
