"""`convert`: a match file in, a normalised match out."""

import json
import sys
from enum import StrEnum
from typing import Annotated

import typer

from sheshbesh.formats.match import MAX_BYTES, MatchFileError, format_mat, match_json, parse_match
from sheshbesh.game.transcript import Transcript

MatchFile = Annotated[typer.FileBinaryRead, typer.Argument(help="A .mat, .txt or .sgf match; - reads standard input.")]


class Target(StrEnum):
    mat = "mat"
    json = "json"


def convert(file: MatchFile, to: Annotated[Target, typer.Option(help="The format to write.")] = Target.mat) -> None:
    """Read a match file, and write it out normalised."""
    transcript = read_match(file)
    text = format_mat(transcript) if to is Target.mat else json.dumps(match_json(transcript)) + "\n"
    sys.stdout.buffer.write(text.encode())


def read_match(file: typer.FileBinaryRead) -> Transcript:
    """Tells what is odd about the file, or why it cannot be read, on standard error."""
    try:
        transcript, notes = parse_match(file.read(MAX_BYTES + 1))
    except MatchFileError as error:
        typer.echo(f"error: {error}", err=True)
        raise typer.Exit(1) from error
    for note in notes:
        typer.echo(f"note: {note}", err=True)
    return transcript
