"""How text that cannot be read is reported."""

_LONGEST_QUOTE = 40


class FormatError(ValueError):
    """Malformed text; `field` names the part at fault."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(field, problem)
        self.field = field
        self.problem = problem

    def __str__(self) -> str:
        return f"{self.field}: {self.problem}"


class AmbiguousPlay(FormatError):
    """The notation fits more than one legal result."""


def quoted(text: str) -> str:
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")
