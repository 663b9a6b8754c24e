"""`escapelint chart`."""

import argparse
import os
import sys
from contextlib import suppress

from ..analysis.results import Verdict
from ..model.errors import InvalidGame
from ..output.chart import dot, mermaid
from ..output.chart.build import build_chart
from ..output.chart.lettering import Lettering
from ..output.floor_plan import render_floor_plan
from ..output.redaction import Redactor
from .console import complain, emit
from .documents import refuse_to_overwrite
from .one_game import add_game_arguments, open_game
from .progress import Progress

_FORMAT_OF_ENDING = {".svg": "svg", ".dot": "dot", ".gv": "dot", ".mmd": "mermaid"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_arguments(parser)
    parser.add_argument(
        "--format",
        choices=("mermaid", "dot", "svg"),
        help="default: as the output file ends (.mmd, .dot, .gv, .svg), or else mermaid; with --map, plain text",
    )
    parser.add_argument("--output", metavar="FILE", help="write the chart here instead of to standard output")
    parser.add_argument("--no-codes", action="store_true", help="leave out every code's value")
    parser.add_argument("--map", action="store_true", help="draw a grid world's floor plan instead")


def run(options: argparse.Namespace) -> int:
    opened = open_game(options)
    game, analysis = opened.game, opened.analysis
    refuse_to_overwrite(options.output, game.sources)
    format = options.format or _FORMAT_OF_ENDING.get(os.path.splitext(options.output or "")[1].lower())
    if options.map and (game.is_valid or game.floor_plan):
        # A plan of as much as could be read helps to find a world's mistakes.
        with suppress(InvalidGame):
            emit(render_floor_plan(game, analysis, format), options.output)
    if not game.is_valid:
        return opened.explain()
    if options.map:
        return 0
    with Progress(1):
        chart = build_chart(analysis, Lettering(Redactor(game)) if options.no_codes else Lettering())
    if format == "svg":
        emit(dot.render_svg(chart), options.output)
    elif format == "dot":
        emit(dot.render_dot(chart), options.output)
    else:
        text = mermaid.render_mermaid(chart)
        emit(text, options.output)
        if mermaid.is_too_large(chart, text):
            limits = f"{mermaid.MOST_ARROWS:,} arrows or {mermaid.MOST_CHARACTERS:,} characters"
            complain(f"GitHub won't draw a Mermaid chart of more than {limits}; use --format svg or dot", "warning")
        elif not options.output and sys.stdout and sys.stdout.isatty():
            complain("this is Mermaid, which GitHub draws; for a picture to open, add --output chart.svg", "note")
    if analysis.verdict is not Verdict.SAFE:
        complain(f"this game is {analysis.verdict}; `escapelint check` says what to do about it", "note")
    return 0
