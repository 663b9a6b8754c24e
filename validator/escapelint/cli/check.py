"""`escapelint check`."""

import argparse
import os
import sys

from ..engine.discovery import Discovery
from ..engine.linter import Linter
from ..engine.registry import blaming
from ..engine.report import Report, Run
from ..engine.workers import check_all
from ..model.errors import EscapelintError
from ..model.names import did_you_mean
from ..model.prose import counted, listed
from ..output.terminal import Style
from ..output.text import summary
from .console import complain, emit, show, wants_colour
from .one_game import add_plugin_argument
from .progress import Progress

_FOR_PEOPLE = ("text", "concise")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", metavar="PATH", help="games, or folders to look in; - is standard input (default: .)"
    )
    parser.add_argument("--format", default="text", help="text (default), concise, json, or a plugin's format")
    parser.add_argument("--output", metavar="FILE", help="write the report to a file")
    parser.add_argument("--select", action="append", metavar="RULES", help="run only these rules, separated by commas")
    parser.add_argument("--ignore", action="append", default=[], metavar="RULES", help="don't run these rules")
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    add_plugin_argument(parser)


def run(options: argparse.Namespace) -> int:
    select = options.select and _rule_names(options.select, "--select")
    linter = Linter(
        select=select,
        ignore=_rule_names(options.ignore, "--ignore"),
        strict=options.strict,
        plugin_files=options.plugin,
    )
    formats = linter.registry.formats
    if options.format not in formats:
        hint = did_you_mean(options.format, formats) or f"; choose {listed(formats, 'or', most=20)}"
        raise EscapelintError(f'there is no format called "{options.format}"{hint}')
    paths = options.paths or ["."]
    discovery = linter.discover(paths)
    _require_games(discovery, paths)
    reports, problems = [], list(discovery.problems)
    with Progress(len(discovery.games)) as progress:
        for result in check_all(linter, discovery.games):
            progress.advance()
            if isinstance(result, Report):
                reports.append(result)
            else:
                problems.append(str(result))
    if reports or not problems:
        _report(linter, tuple(reports), options)
    for problem in dict.fromkeys(problems):
        complain(problem)
    return 2 if problems else int(any(report.failed for report in reports))


def _rule_names(values: list[str], option: str) -> list[str]:
    names = [name for value in values for name in value.replace(",", " ").split()]
    if values and not names:
        raise EscapelintError(f"{option} needs the name of a rule; `escapelint rules` lists them")
    return names


def _require_games(discovery: Discovery, paths: list[str]) -> None:
    """Finding nothing is never a pass, unless a hook named files that are all excluded on purpose."""
    if discovery.games or discovery.problems:
        return
    if not discovery.excluded:
        raise EscapelintError(
            f"there is no game in {listed(paths, 'or')}\nA game is a *.escape file, a *.txt file with Equipment and "
            "Setup headers, or a folder with an equipment.txt. `escapelint init` writes one."
        )
    message = (
        f'"exclude" in the configuration leaves out {counted(len(discovery.excluded), "game")}, and there is no other'
    )
    if any(map(os.path.isdir, paths)):
        raise EscapelintError(message)
    complain(message, lead="note")


def _report(linter: Linter, reports: tuple[Report, ...], options: argparse.Namespace) -> None:
    format = linter.registry.formats[options.format]
    on_screen = options.format in _FOR_PEOPLE and options.output in (None, "-")
    with blaming(linter.registry.owner(format), f'in the format "{format.name}"'):
        text = format.render(Run(reports, linter.registry.rules, on_screen and wants_colour(sys.stdout)))
        if not isinstance(text, str):
            raise TypeError(f"expected text, but got {text!r}")
    if on_screen:
        show(text)
    else:
        emit(text, options.output)
        show(summary(reports, Style(wants_colour(sys.stderr))) + "\n", sys.stderr)
