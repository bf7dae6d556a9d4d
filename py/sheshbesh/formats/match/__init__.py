"""Match files: `.mat` and `.txt` in their many dialects, and GNU Backgammon's `.sgf`."""

import re

from sheshbesh.game.transcript import Transcript

from .mat_reader import read_mat
from .mat_writer import format_mat
from .plain import match_json, notation
from .problems import MAX_BYTES, Cause, MatchFileError, Note, Oddity
from .scoring import transcript_of
from .sgf import read_sgf

__all__ = [
    "MAX_BYTES",
    "Cause",
    "MatchFileError",
    "Note",
    "Oddity",
    "format_mat",
    "match_json",
    "notation",
    "parse_match",
]

_SGF_START = re.compile(r"^[ \t]*\(\s{0,9};\s{0,9}[A-Z]{1,2}\[", re.MULTILINE | re.IGNORECASE)


def parse_match(content: str | bytes, max_moves: int = MAX_BYTES) -> tuple[Transcript, list[Note]]:
    """The match, and all that was odd about it. The content tells its format, whatever the file is called."""
    if len(content) > MAX_BYTES:
        raise MatchFileError(Cause.TOO_LARGE)
    text = content if isinstance(content, str) else content.decode(errors="replace")
    if "\0" in text.rstrip("\0"):
        raise MatchFileError(Cause.NOT_TEXT)
    text = re.sub(r"\r{1,2}\n|\r", "\n", text.lstrip("\ufeff").rstrip("\0\x1a"))
    sgf = _SGF_START.search(text)
    script = read_sgf(text, sgf.start()) if sgf else read_mat(text)
    if sum(len(game.entries) for game in script.games) > max_moves:
        raise MatchFileError(Cause.TOO_MANY_MOVES, text=str(max_moves))
    return transcript_of(script)
