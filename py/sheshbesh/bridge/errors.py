"""Refusals that come from the input, not from the rules of play."""

from .messages import InputReason


class Refused(ValueError):
    """Reaches the page as a refusal. A feature subclasses it, to narrow `reason` to its own codes."""

    def __init__(self, reason: str, detail: object) -> None:
        super().__init__(detail)
        self.reason = reason


class BadInput(Refused):
    def __init__(self, reason: InputReason, detail: object) -> None:
        super().__init__(reason, detail)
