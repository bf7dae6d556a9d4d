"""Refusals that come from the input, not from the rules of play."""

from .messages import InputReason


class BadInput(ValueError):
    def __init__(self, reason: InputReason, detail: object) -> None:
        super().__init__(detail)
        self.reason = reason
