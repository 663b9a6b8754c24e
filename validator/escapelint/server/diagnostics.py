"""Findings as diagnostics and quick fixes."""

import re
from collections.abc import Iterator

from lsprotocol import types

from escapelint_grammar.parser import parse
from escapelint_grammar.statements import Span

from ..model.finding import Edit, Finding, Fix, Severity
from .positions import Positions

_MOST_RELATED = 100
_SEVERITIES = {Severity.ERROR: types.DiagnosticSeverity.Error, Severity.WARNING: types.DiagnosticSeverity.Warning}
_IN_CONFIGURATION = re.compile(r"(.+?\.toml):([0-9]+)(?::[0-9]+)?: (.*)", re.DOTALL)
_IGNORE_COMMENT = re.compile(r"#\s*escapelint\s*:\s*ignore\s*\[[^\]]+(?=\]\s*$)", re.IGNORECASE)


def diagnostic(finding: Finding, positions: Positions) -> types.Diagnostic:
    span = finding.span
    if (span.line, span.column) == (span.end_line, span.end_column):
        # An editor may draw nothing for an empty range.
        span = span._replace(end_column=max(span.column, len(positions.line(span.path, span.line)) + 1))
    related = [
        types.DiagnosticRelatedInformation(positions.location(other.span), other.message)
        for other in finding.related[:_MOST_RELATED]
    ]
    return types.Diagnostic(
        range=positions.range(span),
        message=f"{finding.message}\nhelp: {finding.help}" if finding.help else finding.message,
        severity=_SEVERITIES[finding.severity],
        code=finding.rule,
        source="escapelint",
        related_information=related or None,
    )


def failure_diagnostics(failure: str, open_files: list[str]) -> Iterator[tuple[str, types.Diagnostic]]:
    """A game that couldn't be checked must not look sound, so each of its open files says so."""
    places = [(path, 1, f"this game wasn't checked: {failure}") for path in open_files]
    if match := _IN_CONFIGURATION.fullmatch(failure):
        places.append((match[1], int(match[2]), match[3]))
    for path, number, message in places:
        line = types.Range(types.Position(number - 1, 0), types.Position(number, 0))
        yield path, types.Diagnostic(line, message, severity=types.DiagnosticSeverity.Error, source="escapelint")


def quick_fixes(finding: Finding, positions: Positions, has_comments: bool) -> Iterator[types.CodeAction]:
    """`has_comments` says that the file is in the room language, and so can take an ignore comment."""
    ignores = _ignores(finding, positions) if has_comments and not finding.fatal else ()
    for fix in (*finding.fixes, *ignores):
        yield types.CodeAction(
            title=fix.title,
            kind=types.CodeActionKind.QuickFix,
            diagnostics=[diagnostic(finding, positions)],
            is_preferred=fix.safe,
            edit=positions.workspace_edit(fix.edits),
        )


def _ignores(finding: Finding, positions: Positions) -> Iterator[Fix]:
    path, number, rule = finding.span.path, finding.span.line, finding.rule
    if path not in positions.sources:
        return
    line = positions.line(path, number).rstrip()
    if existing := _IGNORE_COMMENT.search(line):
        place, text = existing.end(), f", {rule}"
    else:
        place, text = len(line), f"{'  ' if line else ''}# escapelint: ignore[{rule}]"
    # A title, for one, takes no comment.
    if parse(path, [line[:place] + text + line[place:]]).comments:
        yield Fix(f"Ignore {rule} on this line", (Edit(Span(path, number, place + 1, number, place + 1), text),))
    yield Fix(f"Ignore {rule} in this file", (Edit(Span.top_of(path), f"# escapelint: ignore-file[{rule}]\n"),))
