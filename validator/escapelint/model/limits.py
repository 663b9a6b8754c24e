"""Limits on a room file, beyond its size in bytes."""

from escapelint_grammar.parser import parse
from escapelint_grammar.statements import BadLine, Document, Span

from .errors import InvalidGame
from .finding import fatal
from .source import Source

MAX_LINE_LENGTH = 10_000
MAX_MULTIPLIED = 200_000
MAX_BAD_LINES = 100_000


def refuse_unusable(source: Source) -> None:
    if source.problem:
        raise InvalidGame((source.problem,))
    for number, line in enumerate(source.lines, 1):
        if len(line) > MAX_LINE_LENGTH:
            span = Span(source.path, number, MAX_LINE_LENGTH + 1, number, MAX_LINE_LENGTH + 2)
            message = f"this line has {len(line):,} characters, and the limit is {MAX_LINE_LENGTH:,}"
            raise InvalidGame((fatal("too-large", span, message, "split it into several statements"),))


def parse_within_limits(source: Source) -> Document:
    document = parse(source.path, source.lines, MAX_BAD_LINES)
    if sum(isinstance(line, BadLine) for line in document.lines) > MAX_BAD_LINES:
        message = f"more lines of this file than the limit of {MAX_BAD_LINES:,} aren't statements"
        raise InvalidGame((fatal("too-large", Span.top_of(source.path), message, "check that it is the right file"),))
    return document


class Allowance:
    """Counts and lists make many locks or copies from few words, so what they add is limited too."""

    def __init__(self) -> None:
        self._left = MAX_MULTIPLIED

    def spend(self, extra: int, span: Span) -> None:
        self._left -= extra
        if self._left < 0:
            message = f"counts and lists add more than the limit of {MAX_MULTIPLIED:,} locks and copies to this game"
            raise InvalidGame((fatal("too-large", span, message, "use smaller counts"),))
