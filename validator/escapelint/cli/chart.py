"""`escapelint chart`."""

import argparse
import os

from ..analysis.results import Verdict
from ..output.chart import dot, mermaid
from ..output.chart.build import build_chart
from ..output.chart.lettering import Lettering
from ..output.redaction import Redactor
from .console import complain, emit
from .one_game import add_game_arguments, open_game
from .progress import Progress

_FORMAT_OF_ENDING = {".svg": "svg", ".dot": "dot", ".gv": "dot"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_arguments(parser)
    parser.add_argument(
        "--format",
        choices=("mermaid", "dot", "svg"),
        help="default: mermaid, unless the output file ends in .svg, .dot or .gv",
    )
    parser.add_argument("-o", "--output", metavar="FILE", help="write the chart here instead of to standard output")
    parser.add_argument("--no-codes", action="store_true", help="leave out every code's value")
    parser.add_argument("--map", action="store_true", help="draw a grid world's floor plan instead")


def run(options: argparse.Namespace) -> int:
    opened = open_game(options)
    game, analysis = opened.game, opened.analysis
    if not game.is_valid:
        return opened.explain()
    format = options.format or _FORMAT_OF_ENDING.get(os.path.splitext(options.output or "")[1].lower())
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
    if analysis.verdict is not Verdict.SAFE:
        complain(f"this game is {analysis.verdict}; `escapelint check` says what to do about it", "note")
    return 0
