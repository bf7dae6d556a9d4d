"""The bot as a player. It is given a position and nothing else, so it can neither see nor steer a roll."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from sheshbesh.game import (
    Accept,
    Action,
    Beaver,
    Cube,
    Double,
    Drop,
    Phase,
    Position,
    Reject,
    Resign,
    Take,
    play_to,
    refusal,
)
from sheshbesh.rules import Board, Variant

from .bearoff import Bearoff
from .cube import CubeVerdict
from .gammon_race import GammonRace
from .levels import LEVELS, Level, favourite, misjudged
from .nets import Nets
from .race import certain_loss, loss_by_count
from .search import Search
from .tree import Grower, GrowerMaker

_HARD = LEVELS["hard"]
_PLAINLY_NO_DOUBLE = 0.1
# A resignation is not refused over less equity than this.
_GOODWILL = 0.001
# A blocker leaves some roll unplayable, so the winner might throw it for ever. No more than this is hoped of that.
_ONE_IN_A_MILLION = 1e-6


@dataclass(frozen=True)
class Bot:
    nets: Nets
    bearoff: Bearoff
    level: Level
    out_of_time: Callable[[], bool] = lambda: False
    grower: GrowerMaker = Grower

    async def act(self, position: Position, may_resign: bool = True) -> Action | None:
        """What `position.actor` does; None asks for a roll. Once a resignation is refused, pass `may_resign=False`."""
        if position.resignation:
            return Accept() if await self._accepts(position, position.resignation) else Reject()
        match position.phase:
            case Phase.PLAY:
                return play_to(position, await self.result(position))
            case Phase.DOUBLED:
                verdict = await self.cube(position)
                return Beaver() if verdict.should_beaver else Take() if verdict.should_take else Drop()
            case Phase.BEAVERED:
                return Take() if await self.plays_on_after_beaver(position) else Drop()
            case Phase.ROLL:
                return await self._before_rolling(position, may_resign)
        return None

    async def result(self, position: Position) -> Board:
        """The board that it chooses to leave."""
        plays = await self._search(position).plays(self.level.plies)
        if noise := self._noise(position):
            return favourite(plays, position.variant, noise).board
        return plays[0].board

    async def cube(self, position: Position) -> CubeVerdict:
        return await self._cube(position, self.level.plies)

    async def _cube(self, position: Position, plies: int) -> CubeVerdict:
        noise = self._noise(position)
        misjudge = partial(misjudged, board=position.board, noise=noise) if noise else None
        return await self._search(position).cube(plies, misjudge)

    async def _before_rolling(self, position: Position, may_resign: bool) -> Action | None:
        if may_resign and (value := self._sure_loss(position.variant, position.board)):
            return Resign(position.turn, min(value, position.worst_loss(position.turn)))
        if refusal(position, Double()) or position.cube_is_dead:
            return None
        if self.level.plies > _HARD.plies:
            # Most turns are nowhere near a double, and a third ply would keep the player waiting at each.
            glance = await self._cube(position, _HARD.plies)
            if not glance.should_double and glance.no_double > glance.doubled + _PLAINLY_NO_DOUBLE:
                return None
        return Double() if (await self.cube(position)).should_double else None

    def _sure_loss(self, variant: Variant, board: Board) -> int | None:
        if loss := certain_loss(variant, board):
            return loss
        is_lost = (
            loss_by_count(variant, board) == 2 and GammonRace(variant, self.bearoff).hope(board) < _ONE_IN_A_MILLION
        )
        return 2 if is_lost else None

    async def plays_on_after_beaver(self, position: Position) -> bool:
        redoubled = replace(position, cube=Cube(2 * position.cube.value, position.cube.owner))
        return 2 * (await self.cube(redoubled)).no_double >= -1

    async def _accepts(self, position: Position, offer: Resign) -> bool:
        """Whether playing on is worth no more than the offer. Every level judges this as Hard does."""
        if offer.value >= position.worst_loss(offer.seat):
            return True
        search, plies = self._search(position), _HARD.plies
        if position.dice:
            equity = (await search.plays(plies))[0].equity
        else:
            verdict = await search.cube(plies)
            equity = verdict.doubled if verdict.should_double else verdict.no_double
        if offer.seat == position.turn:
            return -search.model.equity_of_points(-offer.value) >= -equity - _GOODWILL
        return search.model.equity_of_points(offer.value) >= equity - _GOODWILL

    def _noise(self, position: Position) -> float:
        """Even a beginner knows to run for home in a race, and can count it."""
        return self.level.noise if position.variant.has_contact(position.board) else 0.0

    def _search(self, position: Position) -> Search:
        return Search(position, self.nets, self.bearoff, self.out_of_time, self.grower)
