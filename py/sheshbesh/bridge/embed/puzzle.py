"""An author's question: which answers are right, however they are spelled, and which may be offered."""

import re

from sheshbesh.bridge.convert import steps_message
from sheshbesh.bridge.errors import BadInput
from sheshbesh.formats import FormatError, format_play, format_xgid, parse_play
from sheshbesh.formats.errors import quoted
from sheshbesh.game import Action, Beaver, Double, Drop, Phase, Position, Roll, Take, apply, refusal
from sheshbesh.rules import IllegalAction

from . import messages

MAX_ANSWERS = 100

_ROLL = Roll(2, 1)
# What each answer does first, which the rules must allow.
_CUBE_ANSWERS: dict[messages.CubeAnswer, Action] = {
    "no double": _ROLL,
    "double": Double(),
    "double take": Double(),
    "double drop": Double(),
    "too good": _ROLL,
    "take": Take(),
    "drop": Drop(),
    "beaver": Beaver(),
}
_WHETHER_TO_DOUBLE: list[messages.CubeAnswer] = ["no double", "double"]
_BOTH_SIDES: list[messages.CubeAnswer] = ["no double", "double take", "double drop", "too good"]
_WHETHER_TO_TAKE: list[messages.CubeAnswer] = ["drop", "beaver", "take"]
_SYNONYMS = {"redouble": "double", "pass": "drop", "roll": "no double"}
_LONG_FORMS = {"no double take": "no double", "too good drop": "too good", "too good to double": "too good"}


def read_puzzle(position: Position, answer: str) -> messages.Puzzle:
    """Several right answers are separated by `|`."""
    texts = [text.strip() for text in answer.split("|") if text.strip()]
    if not 0 < len(texts) <= MAX_ANSWERS:
        raise BadInput("bad-notation", f"a puzzle has from 1 to {MAX_ANSWERS} answers, not {len(texts)}")
    if position.resignation:
        raise BadInput("bad-position", "a puzzle cannot start while a resignation is offered")
    if position.phase is Phase.PLAY:
        return {"choices": [], "solutions": [_checker_solution(position, text) for text in texts]}
    answers = [_cube_answer(position, text) for text in texts]
    return {
        "choices": _cube_choices(position, answers),
        "solutions": [{"text": answer, "result": answer, "steps": []} for answer in answers],
    }


def _checker_solution(position: Position, text: str) -> messages.Solution:
    try:
        play = parse_play(position, text)
    except FormatError as error:
        raise BadInput("bad-notation", error.problem) from error
    except IllegalAction as error:
        raise BadInput("bad-notation", f"{quoted(text)} is not a legal play: {error.reason}") from error
    return {
        "text": format_play(position, play),
        "result": format_xgid(apply(position, play)),
        "steps": steps_message(position.variant, position.board, play.steps),
    }


def _cube_answer(position: Position, text: str) -> messages.CubeAnswer:
    said = " ".join(_SYNONYMS.get(word, word) for word in re.findall(r"\w+", text.lower()))
    answer = next((answer for answer in _CUBE_ANSWERS if answer == _LONG_FORMS.get(said, said)), None)
    if answer is None:
        expected = ", ".join(_CUBE_ANSWERS)
        raise BadInput("bad-notation", f"with no dice in the position, expected {expected}; found {quoted(text)}")
    if reason := refusal(position, _CUBE_ANSWERS[answer]):
        raise BadInput("bad-notation", f"{quoted(text)} is not legal here: {reason}")
    return answer


def _cube_choices(position: Position, answers: list[messages.CubeAnswer]) -> list[messages.CubeAnswer]:
    if position.phase is not Phase.ROLL:
        return [answer for answer in _WHETHER_TO_TAKE if not refusal(position, _CUBE_ANSWERS[answer])]
    for choices in (_WHETHER_TO_DOUBLE, _BOTH_SIDES):
        if all(answer in choices for answer in answers):
            return choices
    raise BadInput("bad-notation", "'double' cannot stand beside 'double take', 'double drop' or 'too good'")
