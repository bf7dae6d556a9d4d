"""Reads GNU Backgammon's `.sgf`: a tree for each game, with White as the left player. Its analysis is passed over."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from sheshbesh.formats.errors import FormatError
from sheshbesh.formats.notation import Hop
from sheshbesh.formats.structure import side_from
from sheshbesh.game import MAX_LENGTH, Cube
from sheshbesh.rules import BAR, OFF

from .problems import Cause, MatchFileError, Note, Oddity
from .script import MAX_CUBE_POWER, Claim, Entry, GameScript, Script, Verb, one_line

_TOKEN = re.compile(r"\s*+(?:([();])|([A-Za-z]++)|\[((?:[^\]\\]++|\\.)*+)\])", re.DOTALL)
_SEATS = {"w": 0, "b": 1}
_VERBS = {"double": Verb.DOUBLE, "take": Verb.TAKE, "drop": Verb.DROP}
_TAGS = {"PC": "Site", "EV": "Event", "RO": "Round", "DT": "EventDate", "AN": "Transcriber"}
_CUBE_VALUES = {str(1 << power): 1 << power for power in range(MAX_CUBE_POWER + 1)}


class _Node(NamedTuple):
    line: int
    values: dict[str, list[str]]

    def text(self, name: str) -> str:
        return one_line(" ".join(self.values.get(name, ())))

    def error(self, name: str, cause: Cause = Cause.UNREADABLE) -> MatchFileError:
        return MatchFileError(cause, self.line, f"{name}[{self.text(name)}]")


def read_sgf(text: str, start: int) -> Script:
    script = Script()
    for nodes in _main_lines(text, start, script.notes):
        game = _heading(script, nodes[0])
        for node in nodes:
            _add_node(game, node)
        script.games.append(game)
    return script


def _main_lines(text: str, at: int, notes: list[Note]) -> Iterator[list[_Node]]:
    """The nodes of each game's first variation."""
    line, depth, name = text.count("\n", 0, at) + 1, 0, ""
    nodes: list[_Node] = []
    is_main = True
    while token := _TOKEN.match(text, at):
        mark, word, value = token.groups()
        line, at = line + token[0].count("\n"), token.end()
        if mark == "(":
            if not is_main:
                notes.append(Note(Oddity.VARIATION, line))
            depth += 1
        elif not depth or (mark != ";" and not nodes) or (value is not None and not name):
            raise MatchFileError(Cause.UNREADABLE, line, token[0])
        elif mark == ")":
            depth -= 1
            is_main = not depth
            if is_main:
                yield nodes
                nodes = []
        elif mark and is_main:
            nodes.append(_Node(line, {}))
        elif value is not None and is_main:
            nodes[-1].values.setdefault(name, []).append(re.sub(r"\\\n?(.?)", r"\1", value))
        name = "" if mark else word.upper() if word else name
    rest = text[at:].strip()
    if depth or rest:
        raise MatchFileError(Cause.CUT_SHORT if rest[:1] in ("", "[") else Cause.UNREADABLE, line, rest[:80])


def _heading(script: Script, root: _Node) -> GameScript:
    rules = root.text("RU").lower().replace(":", " ").split()
    if root.text("GM") != "6":
        raise root.error("GM", Cause.OTHER_GAME)
    if any(rule.startswith(("nackgammon", "hypergammon")) for rule in rules):
        raise root.error("RU", Cause.OTHER_GAME)
    length, index, white, black = (_match_info(root, name) for name in ("length", "game", "ws", "bs"))
    if length > MAX_LENGTH:
        raise MatchFileError(Cause.TOO_LONG, root.line, str(length))
    if not script.games:
        script.length = length
        script.options = {"jacoby": "jacoby" in rules}
        script.cube_limit = 1 if "nocube" in rules else script.cube_limit
        script.tags = [(tag, root.text(name)) for name, tag in _TAGS.items() if root.text(name)]
    elif length != script.length:
        raise MatchFileError(Cause.SECOND_MATCH, root.line)
    script.comments += filter(None, (root.text("GC"), root.text("C")))
    game = GameScript(root.line, index + 1, (root.text("PW"), root.text("PB")), (white, black))
    game.crawford = "crawfordgame" in rules
    if result := re.fullmatch(r"([wb])\+([0-9]{1,6})?(?:r|resign)?", root.text("RE").lower()):
        game.claim = Claim(root.line, root.text("RE"), _SEATS[result[1]], int(result[2]) if result[2] else None)
    elif root.text("RE").lower() not in ("", "?", "void"):
        raise root.error("RE")
    return game


def _match_info(root: _Node, name: str) -> int:
    given = [value.partition(":")[2].strip() for value in root.values.get("MI", ()) if value.lower().startswith(name)]
    if given and not re.fullmatch("[0-9]{1,5}", given[0]):
        raise root.error("MI")
    return int(given[0]) if given else 0


def _add_node(game: GameScript, node: _Node) -> None:
    entries = game.entries
    if node.values.keys() & {"AE", "AW", "AB"}:
        _add_board(entries, node)
    if node.values.keys() & {"CV", "CP"}:
        entries.append(Entry(node.line, Verb.SET_UP, cube=_cube(entries, node)))
    if "DI" in node.values:
        _drop_unplayed_roll(entries)
        entries.append(_move(node, "DI", _SEATS.get(node.text("PL").lower())))
        entries[-1].hops = None
    for name, seat in _SEATS.items():
        if name.upper() in node.values:
            _drop_unplayed_roll(entries)
            entries.append(_move(node, name.upper(), seat))
            entries[-1].comment = node.text("C")


def _awaits_play(entries: list[Entry]) -> bool:
    return bool(entries) and entries[-1].verb is Verb.ROLL and entries[-1].hops is None and not entries[-1].board


def _drop_unplayed_roll(entries: list[Entry]) -> None:
    """Dice set by hand are written again with their play."""
    if _awaits_play(entries):
        entries.pop()


def _add_board(entries: list[Entry], node: _Node) -> None:
    """A board straight after a roll is how an illegal play is saved."""
    sides = []
    for name, seat in (("AW", 0), ("AB", 1)):
        letters = [letter.lower() for letter in node.values.get(name, ())]
        if node.text("AE").lower() != "a:y" or not all(re.fullmatch("[a-y]", letter) for letter in letters):
            raise node.error(name, Cause.BAD_BOARD)
        points = [_point(letter, seat) for letter in letters]
        try:
            sides.append(side_from([points.count(point) for point in range(1, BAR + 1)], "board"))
        except FormatError as error:
            raise node.error(name, Cause.BAD_BOARD) from error
    if _awaits_play(entries):
        entries[-1].board = b"".join(sides)
    else:
        entries.append(Entry(node.line, Verb.SET_UP, board=b"".join(sides)))


def _cube(entries: list[Entry], node: _Node) -> Cube:
    """The value and the owner come in nodes of their own, one after the other."""
    cube = (entries[-1].cube if entries else None) or Cube()
    if "CV" in node.values:
        if node.text("CV") not in _CUBE_VALUES:
            raise node.error("CV")
        cube = replace(cube, value=_CUBE_VALUES[node.text("CV")])
    return replace(cube, owner=_SEATS.get(node.text("CP").lower())) if "CP" in node.values else cube


def _move(node: _Node, name: str, seat: int | None) -> Entry:
    text = node.text(name).lower()
    entry = Entry(node.line, _VERBS.get(text, Verb.ROLL), f"{name}[{text}]", seat)
    if entry.verb is Verb.ROLL:
        if not re.fullmatch("[1-6]{2}(?:[a-z]{2}){0,4}", text):
            raise node.error(name)
        points = [_point(letter, seat or 0) for letter in text[2:]]
        entry.dice, entry.hops = (int(text[0]), int(text[1])), list(map(Hop, points[::2], points[1::2]))
    return entry


def _point(letter: str, seat: int) -> int:
    """The letters a to x run along White's points 1 to 24."""
    number = ord(letter) - ord("a") + 1
    return {"y": BAR, "z": OFF}.get(letter, BAR - number if seat else number)
