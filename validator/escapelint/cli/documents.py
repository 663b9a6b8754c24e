"""What the commands that write a document about a game have in common."""

import argparse
import os
from collections.abc import Collection, Iterable

from ..model.errors import EscapelintError
from ..model.names import did_you_mean
from ..model.prose import listed

_ENDINGS = {".md": "markdown", ".markdown": "markdown", ".html": "html", ".htm": "html", ".json": "json"}


def add_document_arguments(parser: argparse.ArgumentParser, formats: Collection[str]) -> None:
    parser.add_argument("--format", help=f"{listed(formats, 'or')} (default: by the ending of --output, or else text)")
    parser.add_argument("--output", metavar="FILE", help="write to a file")
    parser.add_argument("--no-codes", action="store_true", help="leave out the value of every code")


def chosen_format(options: argparse.Namespace, formats: Collection[str]) -> str:
    name: str | None = options.format
    if name is None:
        implied = _ENDINGS.get(os.path.splitext(options.output or "")[1].lower())
        return implied if implied and implied in formats else "text"
    require_format(name, formats)
    return name


def require_format(name: str, formats: Collection[str]) -> None:
    if name not in formats:
        hint = did_you_mean(name, formats) or f"; choose {listed(formats, 'or', most=20)}"
        raise EscapelintError(f'there is no format called "{name}"{hint}')


def refuse_to_overwrite(output: str | None, sources: Iterable[str]) -> None:
    if output and os.path.isfile(output) and os.path.realpath(output) in map(os.path.realpath, sources):
        raise EscapelintError(f"{output} is part of the game; give --output another file")
