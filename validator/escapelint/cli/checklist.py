"""`escapelint checklist`."""

import argparse
import sys

from ..engine.report import Report, Run
from ..output.checklist.compose import compose
from ..output.checklist.formats import FORMATS
from ..output.redaction import Redactor
from ..output.text import render_concise
from .console import complain, emit, show, wants_colour
from .documents import add_document_arguments, chosen_format, refuse_to_overwrite
from .one_game import Opened, add_game_arguments, open_game
from .progress import Progress


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_arguments(parser)
    add_document_arguments(parser, FORMATS)


def run(options: argparse.Namespace) -> int:
    render = FORMATS[chosen_format(options, FORMATS)]
    opened = open_game(options)
    refuse_to_overwrite(options.output, opened.game.sources)
    with Progress(1):
        report = opened.check()
    if report.errors:
        (_explain_without_codes if options.no_codes else Opened.explain)(opened, report)
        complain("no checklist was made, because the game has errors")
        return 1
    sheet = compose(opened.game, report, with_codes=not options.no_codes)
    emit(render(sheet), options.output)
    if sheet.caution:
        complain(sheet.caution, lead="caution")
    return 0


def _explain_without_codes(opened: Opened, report: Report) -> None:
    """One line a finding, since the game's own lines may hold codes."""
    redact = Redactor(opened.game)
    # A line that couldn't be read may give a value that the redactor doesn't know.
    findings = tuple(
        finding._replace(message="this line can't be read" if finding.rule == "syntax" else redact(finding.message))
        for finding in report.findings
    )
    run = Run((report._replace(findings=findings),), opened.linter.registry.rules, wants_colour(sys.stderr))
    show(render_concise(run), sys.stderr)
