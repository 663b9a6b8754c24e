"""`# escapelint: ignore[rule]` comments."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from escapelint_grammar.statements import Comment, Span

from ..model.finding import Edit, Finding, Fix
from ..model.game import Game
from ..model.names import did_you_mean
from .hooks import Rule

UNUSED_IGNORE = "unused-ignore"
_DIRECTIVE = re.compile(r"#\s*+escapelint\s*+:\s*+(?:(ignore|ignore-file)\s*+\[([^\]]*+)\]|\S*+)", re.IGNORECASE)


class _Directive(NamedTuple):
    span: Span
    whole_file: bool
    rules: tuple[str, ...]
    comment: Comment


class Ignores:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._directives = [directive for comment in game.comments for directive in _directives(comment)]
        self._used: set[tuple[str, int | None, str]] = set()
        self._silenced = {key for directive in self._directives for key in _keys(directive)}

    def silences(self, finding: Finding) -> bool:
        span = finding.span
        keys = self._silenced.intersection([(span.path, span.line, finding.rule), (span.path, None, finding.rule)])
        self._used |= keys
        return bool(keys)

    def unused(self, rules: Mapping[str, Rule], switched_off: set[str]) -> Iterator[Finding]:
        """A rule that didn't run might have had something to say, so its comments are left alone."""
        for directive in self._directives:
            idle = [key[2] for key in _keys(directive) if key not in self._used and key[2] not in switched_off]
            if idle or not directive.rules:
                yield self._finding(directive, idle, rules)

    def _finding(self, directive: _Directive, idle: list[str], rules: Mapping[str, Rule]) -> Finding:
        if not directive.rules:
            help = "write # escapelint: ignore[rule-name], or ignore-file[rule-name] for the whole file"
            return Finding(UNUSED_IGNORE, directive.span, "this comment names no rule to ignore", help)
        if unknown := [name for name in idle if name not in rules]:
            message = f'there is no rule called "{unknown[0]}"{did_you_mean(unknown[0], rules)}'
            return Finding(UNUSED_IGNORE, directive.span, message, "correct the name; `escapelint rules` lists them")
        names = ", ".join(idle)
        message = f"there is no {names} to ignore {'in this file' if directive.whole_file else 'on this line'}"
        if rules[idle[0]].fatal:
            message = f"{idle[0]} can't be ignored"
        help = (
            "remove it" if directive.whole_file else "remove it, or move it to the end of the line that it is meant for"
        )
        fix = Fix(f"Remove the unused ignore of {names}", (self._removal(directive, idle),), safe=True)
        return Finding(UNUSED_IGNORE, directive.span, message, help, fixes=(fix,))

    def _removal(self, directive: _Directive, idle: list[str]) -> Edit:
        span, comment = directive.span, directive.comment
        if kept := [name for name in directive.rules if name not in idle]:
            return Edit(span, f"# escapelint: {'ignore-file' if directive.whole_file else 'ignore'}[{', '.join(kept)}]")
        source = self._game.sources[span.path]
        line = source.line(span.line)
        before, after = line[: span.column - 1], line[span.end_column - 1 :]
        if after.strip():
            # The rest is the owner's own remark, and must stay a comment.
            gap = len(after) - len(after.lstrip())
            remark_has_mark = after.lstrip().startswith("# ") or span.column > comment.span.column
            return Edit(span._replace(end_column=span.end_column + gap), "" if remark_has_mark else "# ")
        if not before.strip() and span.line < len(source.lines):
            return Edit(Span(span.path, span.line, 1, span.line + 1, 1), "")
        return Edit(span._replace(column=len(before.rstrip()) + 1, end_column=len(line) + 1), "")


def _directives(comment: Comment) -> Iterator[_Directive]:
    for match in _DIRECTIVE.finditer(comment.text):
        span = comment.span._replace(
            column=comment.span.column + match.start(), end_column=comment.span.column + match.end()
        )
        rules = tuple(dict.fromkeys((match[2] or "").lower().replace(",", " ").split()))
        yield _Directive(span, (match[1] or "").lower() == "ignore-file", rules, comment)


def _keys(directive: _Directive) -> list[tuple[str, int | None, str]]:
    return [
        (directive.span.path, None if directive.whole_file else directive.span.line, name) for name in directive.rules
    ]
