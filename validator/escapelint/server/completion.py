"""Offers the names that could go at the cursor."""

import re
from collections import Counter
from typing import NamedTuple

from lsprotocol import types

from escapelint_grammar.quoting import quote
from escapelint_grammar.statements import Span

from ..model.game import Game, Kind, Thing
from ..model.names import fold
from .positions import Positions
from .rename import plural

_MOST_OFFERED = 500
_QUOTES = '"“”„'
_MARKERS = re.compile(r"\s*(?:(?:[0-9]+[.)]|[-*•–]|\[[ xX]?\])\s+)*")
_PIECE = re.compile(r'["“”„][^"“”]*["“”]?|\([^)]*\)?|[,=]|:(?!\S)|[^\s,=(:]+(?::(?=\S)[^\s,=(:]*)*|\S')
_KEYWORD = re.compile(
    r"(open|reveal|contain|connect|is|are|and|or|lead(?=s?\s+(?:to|from))|used(?=\s+on))s?(?:\s+|(?=[,(]))",
    re.IGNORECASE,
)
_PREPOSITION = re.compile(r"(?:to|from|on)\s+", re.IGNORECASE)
_COUNT = re.compile(r"([0-9]+)\s+")
_LOCKABLE = {Kind.BOX, Kind.DOOR}
_MOVABLE = set(Kind) - {Kind.ROOM, Kind.DOOR}
_FITS_AFTER = {
    "open": _LOCKABLE,
    "used": _LOCKABLE,
    "connect": {Kind.ROOM},
    "lead": {Kind.ROOM},
    "contain": _MOVABLE,
    "reveal": _MOVABLE - {Kind.BOX},
}
_ICONS = {
    Kind.ROOM: types.CompletionItemKind.Module,
    Kind.DOOR: types.CompletionItemKind.Interface,
    Kind.BOX: types.CompletionItemKind.Folder,
    Kind.PRIZE: types.CompletionItemKind.Keyword,
}


class _Slot(NamedTuple):
    """Where the name at the cursor starts, and the verb before it, if there is one yet."""

    start: int
    verb: str


def completions(game: Game, cursor: Span, positions: Positions) -> types.CompletionList:
    line, end = positions.line(cursor.path, cursor.line), cursor.column - 1
    slot = _slot(line[:end])
    if slot is None:
        return types.CompletionList(is_incomplete=False, items=[])
    typed = line[slot.start : end]
    count = _COUNT.match(typed)
    # An editor may have added the closing quote already.
    if sum(map(typed.count, _QUOTES)) == 1 and (rest := re.match('[^"“”]*["“”]', line[end:])):
        end += rest.end()
    things = _known_elsewhere(game, cursor)
    if count:
        things = [thing for thing in things if thing.kind is Kind.TOKEN or thing.name.startswith(count[1])]
    is_incomplete = len(things) > _MOST_OFFERED
    if is_incomplete:
        wanted = fold(typed[count.end() if count else 0 :].strip(_QUOTES))
        things = [thing for thing in things if wanted in fold(thing.name)]
    things.sort(key=lambda thing: thing.kind not in _FITS_AFTER.get(slot.verb, Kind))
    items = []
    for place, thing in enumerate(things[:_MOST_OFFERED]):
        start, name = slot.start, thing.name
        if count and thing.kind is Kind.TOKEN:
            start, name = start + count.end(), name if count[1] == "1" else plural(name)
        opening = line[start : cursor.column - 1][:1]
        span = cursor._replace(column=start + 1, end_column=end + 1)
        items.append(
            types.CompletionItem(
                label=thing.name,
                kind=_ICONS.get(thing.kind, types.CompletionItemKind.Variable),
                detail=thing.kind.value,
                sort_text=f"{place:04}",
                # Given any filter text, Neovim 0.7 matches only the last word that was typed.
                filter_text=opening + name if opening and opening in _QUOTES else None,
                text_edit=types.TextEdit(positions.range(span), quote(name)),
            )
        )
    return types.CompletionList(is_incomplete=is_incomplete, items=items)


def _known_elsewhere(game: Game, cursor: Span) -> list[Thing]:
    """In Equipment, a half-typed name declares itself, and is no help."""
    uses = Counter(mention.name for mention in game.mentions)
    return [
        thing
        for thing in game.things.values()
        if thing.kind is Kind.PRIZE
        or uses[thing.name] > 1
        or not (thing.span[:2] == cursor[:2] and thing.span.column <= cursor.column <= thing.span.end_column)
    ]


def _slot(before: str) -> _Slot | None:
    """None where no name goes. The parser can't say, because a line that is being typed is rarely a statement."""
    markers = _MARKERS.match(before)
    assert markers is not None
    start, verb, previous = markers.end(), "", ""
    if before.lstrip().startswith("#"):
        return None
    for piece in _PIECE.finditer(before, start):
        text, is_first = piece[0], not before[start : piece.start()].strip()
        if text in ("=", ":", "#") or (text[0] == "(" and text[-1] != ")"):
            return None
        keyword = _KEYWORD.match(before, piece.start())
        word = keyword[1].lower() if keyword else text.lower()
        preposition = _PREPOSITION.match(before, piece.start())
        if text == ",":
            start = piece.end()
        # A name's first word may be a keyword: "Open sesame".
        elif keyword and (not is_first or (previous == "," and word in ("and", "or"))):
            start, verb = keyword.end(), verb if word in ("and", "or") else word
        elif preposition and (previous in ("connect", "lead", "used") or (verb == "lead" and word == "to")):
            start = preposition.end()
        previous = word
    return None if verb in ("is", "are") else _Slot(len(before) - len(before[start:].lstrip()), verb)
