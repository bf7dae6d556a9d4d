"""A position in any of the forms that people paste."""

import re

from sheshbesh.game import Position

from .errors import FormatError
from .gnubg_id import parse_gnubg_id
from .xgid import parse_xgid

MAX_ID_LENGTH = 200
_GNUBG_LABELS = re.compile(r"(?:gnu ?backgammon|gnubg|position) ?id\s*[:=]?|match ?id\s*(?=:)", re.IGNORECASE)


def parse_position(text: str) -> Position:
    """An XGID, a NARDY ID or a GNU Backgammon ID."""
    if len(text) > MAX_ID_LENGTH:
        raise FormatError("position", f"longer than {MAX_ID_LENGTH} characters")
    text = _GNUBG_LABELS.sub("", text).strip()
    if not text:
        raise FormatError("position", "nothing was given")
    return parse_xgid(text) if "=" in text or text.count(":") > 1 else parse_gnubg_id(text)
