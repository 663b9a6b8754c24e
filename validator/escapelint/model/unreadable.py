"""Lines that aren't statements: their findings, and the names that they may have declared."""

import re
from collections import Counter
from collections.abc import Iterable

from escapelint_grammar.statements import SECTION_OF, BadLine, Form, Name, Section, Statement

from .finding import Edit, Finding, Fix, fatal
from .names import fold
from .prose import as_lines

# Guessing at a sentence is slow beside parsing one, and nobody reads the guesses for a file that is all bad lines.
_MOST_GUESSES = 2_000
_EXAMPLES = {
    Section.EQUIPMENT: ("Brass key opens Desk", "Diary reveals Year code", "Study room"),
    Section.SETUP: ("Desk contains Diary", "Diary: wipe it clean"),
    Section.SEARCH: ("Study found", "Coin used on Gate"),
}
_VERB_IN_ROOM = re.compile(r" (?:unlocks?|has|have|holds?|needs?|requires?|goes|joins|gives|in|inside) ")
_SEVERAL_WORDS = re.compile(" .+ ")
_SENTENCE_IN_NAME = re.compile(r"^(?:with|using|by|when|after|to|into|onto) |^[Uu]se .* to$| (?:can|will|also|then)$")


class UnreadableLines:
    def __init__(self) -> None:
        self.findings: list[Finding] = []
        self._texts: list[str] = []
        self._lines_with: dict[str, list[int]] = {}

    def add(self, line: BadLine, section: Section) -> None:
        self.findings.append(_syntax_finding(line, section, guess=len(self.findings) < _MOST_GUESSES))
        words = _words(line.body)
        for word in set(words):
            self._lines_with.setdefault(word, []).append(len(self._texts))
        self._texts.append(f" {' '.join(words)} ")

    def mention(self, name: str) -> bool:
        words = _words(name) if self._texts else []
        rarest = min((self._lines_with.get(word, []) for word in words), key=len, default=[])
        phrase = f" {' '.join(words)} "
        return any(phrase in self._texts[number] for number in rarest[:1000])


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,=()\"“”„:.]+", fold(text))


def _syntax_finding(line: BadLine, section: Section, guess: bool) -> Finding:
    from escapelint_grammar.rewrites import rewrite

    message = f"this line isn't a statement: {line.problem}"
    meant = rewrite(line.body) if guess else None
    if meant is None:
        lead = f"start the line with # if it is a remark; lines in {section} look like these"
        return fatal("syntax", line.span, message, as_lines(lead, _EXAMPLES[section]))
    first = meant.parsed[0]
    home = SECTION_OF[first.form] if isinstance(first, Statement) else section
    lead = "write it like this" if meant.exact else "write it like this, with your own names"
    if home is not section:
        lead += f", under {home}"
    fix = Fix(f"Write: {'; '.join(meant.lines)}", (Edit(line.body_span, "\n".join(meant.lines)),))
    return fatal("syntax", line.span, message, as_lines(lead, meant.lines), fixes=(fix,) if meant.exact else ())


def odd_names(statement: Statement) -> list[Name]:
    """`Key unlocks Dining room`, `Safe opens with Key` and `Coat holds Key: in the pocket` parse,
    but only by taking a verb into a name."""
    if statement.form is Form.OPENS:
        names, pattern = statement.subjects[-1:] + statement.objects[:1], _SENTENCE_IN_NAME
    elif statement.form is Form.ROOM:
        names, pattern = statement.subjects, _VERB_IN_ROOM
    elif statement.form is Form.STAFF_STEP:
        names, pattern = statement.subjects, _SEVERAL_WORDS
    else:
        return []
    return [name for name in names if not name.quoted and pattern.search(name.text)]


def as_bad_line(statement: Statement, odd: list[Name], text: str, uses: Counter[str]) -> BadLine | None:
    """The line as a bad one, unless an odd name is used elsewhere and so is meant."""
    if any(uses[fold(name.text).removesuffix(" room")] > 1 for name in odd):
        return None
    body = " ".join(text[statement.span.column - 1 : statement.span.end_column - 1].split())
    if statement.form is Form.STAFF_STEP:
        from escapelint_grammar.rewrites import rewrite

        meant = rewrite(body)
        if meant is None or not isinstance(first := meant.parsed[0], Statement) or not first.objects:
            return None
    return BadLine(odd[0].span, body, statement.span, f'expected a name, but "{odd[0].text}" reads as a sentence')


def count_uses(statements: Iterable[Statement]) -> Counter[str]:
    names = (name for statement in statements for name in statement.subjects + statement.objects)
    return Counter(fold(name.text).removesuffix(" room") for name in names)
