"""A position in any of the forms that people paste."""

import re

from sheshbesh.game import Position

from .errors import FormatError
from .gnubg_id import parse_gnubg_id
from .xgid import parse_xgid

MAX_ID_LENGTH = 200
# Room for the diagram and the analysis that programs copy along with an ID.
MAX_PASTED_LENGTH = 20_000
_WHOLE_XGID = re.compile(r"(?:XGID|NARDY)=[-a-z]{26}(?::-?\w{1,6}){8}:[0-9]{1,2}(?![\w:])", re.IGNORECASE)
_GNUBG_LABELS = re.compile(r"(?:gnu ?backgammon|gnubg|position) ?id\s*[:=]?|match ?id\s*(?=:)", re.IGNORECASE)


def parse_position(text: str) -> Position:
    """An XGID, a NARDY ID or a GNU Backgammon ID. The first two may stand in a link, or among other text."""
    if len(text) <= MAX_PASTED_LENGTH:
        found = set(_WHOLE_XGID.findall(text.replace("%3A", ":").replace("%3D", "=")))
        if len(found) > 1:
            raise FormatError("position", f"{len(found)} were given, not one")
        text = found.pop() if found else text
    if len(text) > MAX_ID_LENGTH:
        raise FormatError("position", f"longer than {MAX_ID_LENGTH} characters")
    text = _GNUBG_LABELS.sub("", text).strip()
    if not text:
        raise FormatError("position", "nothing was given")
    return parse_xgid(text) if "=" in text or text.count(":") > 1 else parse_gnubg_id(text)
