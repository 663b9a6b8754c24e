"""Names in Setup and Search that Equipment doesn't have."""

from collections.abc import Iterator

from escapelint_grammar.quoting import quote
from escapelint_grammar.statements import Name

from .declarations import Role
from .finding import Edit, Finding, Fix, Related, fatal
from .game import PRIZE
from .names import Speller, as_count, fold, singulars
from .prose import as_lines
from .unreadable import UnreadableLines


class UnknownNames:
    def __init__(self) -> None:
        self._uses: dict[str, list[tuple[Name, Role | None]]] = {}

    def add(self, name: Name, role: Role | None) -> None:
        count = as_count(name)
        identity = count[1][min(1, len(count[1]) - 1)] if count else fold(name.text).removesuffix(" room")
        self._uses.setdefault(identity, []).append((name, role))

    def findings(self, declared: list[str], unreadable: UnreadableLines) -> Iterator[Finding]:
        """One for each name, however often it is used."""
        speller = Speller([*declared, PRIZE]) if self._uses else None
        for identity, uses in self._uses.items():
            if speller and not any(map(unreadable.mention, singulars(identity))):
                yield _finding(uses, speller)


def _finding(uses: list[tuple[Name, Role | None]], speller: Speller) -> Finding:
    name = uses[0][0]
    related = tuple(Related(other.span, "also used here") for other, _ in uses[1:])
    message = f'Equipment has nothing called "{name.text}"'
    if count := as_count(name):
        counted = name.text.partition(" ")[2]
        token = speller.exact(count[1]) or speller.nearest(counted) or counted.removesuffix("s")
        lead = "a number counts only tokens; check the spelling, and that Equipment has this line"
        return fatal("unknown-name", name.span, message, as_lines(lead, [f"{quote(token)} is a token"]), related)
    if nearest := speller.nearest(name.text):
        fix = Fix(f"Change to {nearest}", tuple(Edit(use.span, quote(nearest)) for use, _ in uses))
        help = f'did you mean "{nearest}"? If this is something else, add it to Equipment'
        return fatal("unknown-name", name.span, message, help, related, (fix,))
    roles = {role for _, role in uses}
    if fold(name.text).endswith(" room"):
        line = name.text
    elif Role.CONTAINER in roles:
        line = f"{quote(name.text)} is a {'box' if Role.PLACED in roles else 'room'}"
    else:
        line = f"{quote(name.text)} is a prop"
    return fatal(
        "unknown-name", name.span, message, as_lines("say in Equipment what it is, for example", [line]), related
    )
