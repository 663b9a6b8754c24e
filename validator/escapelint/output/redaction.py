"""Hides the values of a game's codes, wherever its text repeats them."""

import unicodedata
from collections.abc import Callable, Iterator
from functools import cache

from ..model.game import Game, Kind, Thing

MASK = "•••"
_PREFIX = 3


class Redactor:
    """Call it on users' text before escaping it. Give it several games to hide the values of them all.

    A value is found in any letter case, with or without accents, and however it is spaced or punctuated:
    `0014` is also `00 14` and `0-0-1-4`. A word that has a value inside it is hidden whole, since what was left
    would give the value away. The shortest values count only as words of their own, or `ONE` would hide `Phone`.
    """

    def __init__(self, *games: Game) -> None:
        self._finders = [_Finder(reduce) for reduce in (_letters_and_digits, _without_punctuation, _without_spaces)]
        for game in games:
            for value in filter(None, map(_secret, game.things.values())):
                self._add(value)
        self._done: dict[str, str] = {}

    def __call__(self, text: str) -> str:
        if text not in self._done:
            pieces, shown_from = [], 0
            for start, end in sorted(span for finder in self._finders for span in finder.spans(text)):
                if start >= shown_from:
                    pieces += [text[shown_from:start], MASK]
                shown_from = max(shown_from, end)
            self._done[text] = "".join(pieces) + text[shown_from:]
        return self._done[text]

    def _add(self, value: str) -> None:
        """`$1000` is secret without its sign, but the signs are most of a value like `#1#`."""
        skeletons = [finder.skeleton(value) for finder in self._finders]
        for place, skeleton in enumerate(skeletons):
            if skeleton not in skeletons[:place] and (len(skeleton) >= _PREFIX or skeleton == skeletons[-1]):
                self._finders[place].add(value)


def _secret(thing: Thing) -> str | None:
    """In `1234 opens Safe (4 digits)`, the name is the value."""
    return thing.value or (thing.name if thing.kind is Kind.CODE and thing.name.isdigit() else None)


class _Finder:
    """Looks values up by their first characters, so that the time doesn't grow with their number."""

    def __init__(self, reduce: Callable[[str], str]) -> None:
        self._reduce = reduce
        self._spellings: dict[str, set[str]] = {}
        self._lengths: dict[str, set[int]] = {}

    def skeleton(self, text: str) -> str:
        return "".join(map(self._reduce, text))

    def add(self, value: str) -> None:
        if skeleton := self.skeleton(value):
            self._spellings.setdefault(skeleton, set()).add(value.casefold())
            self._lengths.setdefault(skeleton[:_PREFIX], set()).add(len(skeleton))

    def spans(self, text: str) -> Iterator[tuple[int, int]]:
        skeleton = self.skeleton(text) if self._lengths else ""
        matches = [
            (first, length)
            for first in range(len(skeleton))
            for size in range(1, min(_PREFIX, len(skeleton) - first) + 1)
            for length in self._lengths.get(skeleton[first : first + size], ())
            if first + length <= len(skeleton) and skeleton[first : first + length] in self._spellings
        ]
        if not matches:
            return
        origin = [place for place, letter in enumerate(text) for _ in self._reduce(letter)]
        word_start, word_end = _words(text)
        for first, length in matches:
            start, last = origin[first], origin[first + length - 1]
            found, value = text[start : last + 1], skeleton[first : first + length]
            stands_alone = word_start[start] == start and not self.skeleton(text[last + 1 : word_end[last]])
            is_unbroken = found.isalnum() or found.casefold() in self._spellings[value]
            if stands_alone or (is_unbroken and length >= (3 if value.isdigit() else 4)):
                yield word_start[start], word_end[last]


def _words(text: str) -> tuple[list[int], list[int]]:
    """Where the word that each character belongs to starts and ends."""
    starts: list[int] = []
    ends: list[int] = []
    start, previous = 0, ""
    for place, letter in enumerate(text):
        category = unicodedata.category(letter)[0]
        # Wide scripts put no spaces between words.
        sort = category if category in "LN" and unicodedata.east_asian_width(letter) != "W" else ""
        if category != "M":
            if not sort or sort != previous:
                ends += [place] * (place - start)
                start = place
            previous = sort
        starts.append(start)
    return starts, ends + [len(text)] * (len(text) - start)


@cache
def _without_spaces(letter: str) -> str:
    parts = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", letter).casefold())
    kept = (part for part in parts if unicodedata.category(part)[0] not in "ZCM")
    return "".join(str(unicodedata.decimal(part, part)) for part in kept)


@cache
def _without_punctuation(letter: str) -> str:
    return "".join(
        part for part in _without_spaces(letter) if unicodedata.category(part)[0] != "P" and part not in "+|>"
    )


@cache
def _letters_and_digits(letter: str) -> str:
    return "".join(filter(str.isalnum, _without_spaces(letter)))
