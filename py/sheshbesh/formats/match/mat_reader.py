"""Reads a `.mat` or `.txt` match. There is no specification; docs/coach.md lists its dialects."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from sheshbesh.formats.errors import FormatError
from sheshbesh.formats.xgid import parse_board
from sheshbesh.game import MAX_LENGTH, Cube
from sheshbesh.rules import BACKGAMMON, NARDY

from .mat_rows import LEFT, RIGHT, Cell, add_cell, cells_of
from .problems import Cause, MatchFileError, Note, Oddity
from .script import MAX_CUBE_POWER, Entry, GameScript, Script, Verb, one_line

MAX_LINE = 1000
_TAG = re.compile(r'\[(\w[\w ]{0,40}?) "(.*)" ?\]')
_LENGTH = re.compile(r"(?:([0-9]{1,6})[ -]?(?:points?|pts?) match|(?:unlimited|money) (?:match|game|session))\b.{0,40}")
_GAME = re.compile(r"game ?#?([0-9]{1,6})(?: of [0-9]+)?[:.]?(?: \(.*\))?")
_SCORE = re.compile(r"(.*?): ?([0-9]{1,5}) (.*): ?([0-9]{1,5})")
_RATING = re.compile(r", ?[0-9][0-9./]*$")
_SET_UP = re.compile(r"set pos=([-a-o]{26})/(-?)([0-9]{1,2})", re.IGNORECASE)
_LOOKS_LIKE_PLAY = re.compile(r"[1-6]{2}: +\w+/\w")
_VARIATIONS = {"": BACKGAMMON, "backgammon": BACKGAMMON, "standard": BACKGAMMON} | dict.fromkeys(
    ("longnarde", "longnardy", "narde", "nardy"), NARDY
)
_SWITCHES = ("crawford", "jacoby", "beaver", "rerollopening", "blockatend")


@dataclass
class _Reader:
    script: Script = field(default_factory=Script)
    has_length: bool = False
    heading: tuple[int, int] | None = None
    """The line and number of a game whose score line is still to come."""
    new_header: int = 0
    """The line of a match length that follows a game."""
    bodies: list[list[Cell | Entry | str]] = field(default_factory=list)
    """For each game its cells, set-ups and comments."""

    def read(self, line: int, raw: str) -> None:
        text = one_line(raw)
        if text.startswith((";", "#", "[")) and not (self.heading and _is_score_line(text)):
            self._comment(line, text.lstrip(";# "))
        elif len(raw.rstrip()) > MAX_LINE and self.script.games:
            raise MatchFileError(Cause.UNREADABLE, line, text)
        elif self.heading:
            self._begin_game(line, text, *self.heading)
        elif found := _GAME.fullmatch(text.lower()):
            self.heading = line, int(found[1])
        elif found := _LENGTH.fullmatch(text.lower()):
            self._length(line, int(found[1] or 0))
        elif self.script.games and (cells := cells_of(line, raw)) is not None:
            self.bodies[-1] += cells
        else:
            self._stray(line, text)

    def _length(self, line: int, length: int) -> None:
        if length > MAX_LENGTH:
            raise MatchFileError(Cause.TOO_LONG, line, str(length))
        if self.script.games and length != self.script.length:
            raise MatchFileError(Cause.SECOND_MATCH, line)
        self.script.length, self.has_length = length, True
        self.new_header = line if self.script.games else 0

    def _begin_game(self, line: int, text: str, heading_line: int, number: int) -> None:
        if not self.has_length:
            # Unless it was only a title.
            self.heading = None
            if _SCORE.fullmatch(text[:MAX_LINE]):
                raise MatchFileError(Cause.NO_LENGTH, heading_line)
            self.read(line, text)
            return
        found = _SCORE.fullmatch(text[:MAX_LINE])
        if not found:
            raise MatchFileError(Cause.NO_SCORE, line, text)
        if self.new_header and number <= self.script.games[-1].number:
            raise MatchFileError(Cause.SECOND_MATCH, self.new_header)
        left, right = (_RATING.sub("", name.strip()) for name in (found[1], found[3]))
        self.script.games.append(GameScript(line, number, (left, right), (int(found[2]), int(found[4]))))
        self.bodies.append([])
        self.heading, self.new_header = None, 0

    def _comment(self, line: int, text: str) -> None:
        if not self.script.games:
            if tag := _TAG.fullmatch(text):
                self._tag(line, tag[1], tag[2])
            elif text:
                self.script.comments.append(text)
        elif text.lower().startswith("set pos="):
            self.bodies[-1].append(self._set_up(line, text))
        elif text and not text.upper().startswith("XGID="):
            self.bodies[-1].append(text)

    def _tag(self, line: int, name: str, value: str) -> None:
        key, word = name.lower(), re.sub(r"[\s_-]", "", value.lower())
        if key == "variation":
            if word not in _VARIATIONS:
                raise MatchFileError(Cause.OTHER_GAME, line, value)
            self.script.variant = _VARIATIONS[word]
        elif key in _SWITCHES:
            self.script.options[key] = word in ("on", "true", "yes", "1")
        elif key == "cubelimit":
            limits = {str(1 << power): 1 << power for power in range(MAX_CUBE_POWER + 1)}
            self.script.cube_limit = limits.get(word, self.script.cube_limit)
        elif value and not key.startswith("player "):
            self.script.tags.append((name, value))

    def _set_up(self, line: int, text: str) -> Entry:
        """XG's `Set Pos`: a board with the left player at the bottom, and the cube's power, signed by its owner."""
        found = _SET_UP.fullmatch(text)
        if not found or int(found[3]) > MAX_CUBE_POWER:
            raise MatchFileError(Cause.BAD_BOARD, line, text)
        try:
            board = parse_board(self.script.variant, found[1])
        except FormatError as error:
            raise MatchFileError(Cause.BAD_BOARD, line, text) from error
        cube = Cube(1 << int(found[3]), LEFT if found[2] else RIGHT) if int(found[3]) else Cube()
        return Entry(line, Verb.SET_UP, text, board=board, cube=cube)

    def _stray(self, line: int, text: str) -> None:
        """Titles above the first game and remarks after a result are harmless. Within a game, it may be a move."""
        if not self.script.games:
            if _LOOKS_LIKE_PLAY.search(text[:MAX_LINE]):
                raise MatchFileError(Cause.NO_SCORE, line, text)
            return
        last = next((item for item in reversed(self.bodies[-1][-20:]) if isinstance(item, Cell)), None)
        if not any(char.isalnum() for char in text):
            return
        if _LOOKS_LIKE_PLAY.search(text) or _SCORE.fullmatch(text) or not last or "win" not in last.text.lower():
            raise MatchFileError(Cause.UNREADABLE, line, text)
        self.script.comments.append(text)
        self.script.notes.append(Note(Oddity.STRAY_TEXT, line, text))


def read_mat(text: str) -> Script:
    reader = _Reader()
    for line, raw in enumerate(text.split("\n"), 1):
        if raw.strip():
            reader.read(line, raw)
    script = reader.script
    if not script.games:
        raise MatchFileError(Cause.NO_GAMES)
    if reader.heading:
        raise MatchFileError(Cause.CUT_SHORT, reader.heading[0])
    is_aligned = _is_aligned(reader.bodies)
    for game, body in zip(script.games, reader.bodies, strict=True):
        _fill(script, game, body, is_aligned)
    return script


def _is_score_line(text: str) -> bool:
    """For names that begin as a comment does."""
    return not text.startswith(";") and bool(_SCORE.fullmatch(text[:MAX_LINE]))


def _is_aligned(bodies: list[list[Cell | Entry | str]]) -> bool:
    """Whether the indentation has survived, as shown by a result that stands alone in the right column."""
    cells = [item for body in bodies for item in body if isinstance(item, Cell)]
    alone = [cell for previous, cell in pairwise(cells) if cell.line != previous.line]
    return any(cell.seat == RIGHT and cell.text.lower().startswith("win") for cell in alone)


def _fill(script: Script, game: GameScript, body: list[Cell | Entry | str], is_aligned: bool) -> None:
    remarks: list[list[str]] = []
    for item in body:
        if isinstance(item, Cell):
            add_cell(game, item, script.variant, is_aligned)
        elif isinstance(item, Entry):
            game.entries.append(item)
        else:
            (remarks[-1] if remarks else script.comments).append(item)
        remarks += [[] for _ in range(len(game.entries) - len(remarks))]
    for entry, lines in zip(game.entries, remarks, strict=True):
        entry.comment = " ".join(lines)
