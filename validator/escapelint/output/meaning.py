"""What a game means, apart from how its files are laid out. Revision stamps and diffs both rest on it."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import NamedTuple

from ..model.game import USED_UP, Game, Kind, Lock, Mention
from ..model.names import fold

Counts = tuple[tuple[str, int], ...]


class Nature(NamedTuple):
    kind: str
    decoy: bool
    optional: bool
    fixed: bool
    description: str


class Fitting(NamedTuple):
    """A lock, apart from what it is on."""

    keys: tuple[str, ...]
    format: str
    label: str


class Way(NamedTuple):
    name: str
    source: str
    target: str
    one_way: bool


class Remark(NamedTuple):
    """`on` is `first`, `last`, `note`, `at`, `lock` or `place`."""

    on: str
    about: str
    text: str


class Meaning:
    """Every name is folded and every list sorted, unless its order matters. A loose thing's place is ""."""

    def __init__(
        self, game: Game, redact: Callable[[str], str] | None = None, renamed: Mapping[str, str] | None = None
    ) -> None:
        text, new_names = redact or str, renamed or {}
        self._name = name = cache(lambda spelling: fold(text(new_names.get(spelling, spelling))))
        self._text = text
        self.title = text(game.title)
        self.start = name(game.start or "")
        self.spellings = {name(spelling): spelling for spelling in game.things}
        things = game.things.values()
        self.things = sorted(
            (name(it.name), Nature(it.kind, it.decoy, it.optional, it.fixed, text(it.description))) for it in things
        )
        self.values = [] if redact else sorted((name(it.name), it.value) for it in things if it.value is not None)
        self.locks = sorted((name(target), self._fittings(game, locks)) for target, locks in game.locks_on.items())
        self.places = sorted(self._places(game))
        self.ways = sorted(set(self._ways(game)))
        self.reveals = sorted((self._counts(reveal.needs), self._counts(reveal.gives)) for reveal in game.reveals)
        steps = [Remark(step.when, name(step.place or ""), text(step.text)) for step in game.staff_steps]
        notes = {Remark("lock", name(lock.target), text(lock.note)) for lock in game.locks if lock.note}
        notes |= {Remark("place", name(place.item.name), text(place.note)) for place in game.placements if place.note}
        self.remarks = sorted([*steps, *notes], key=lambda it: it[:1] if it.on in ("first", "last") else it)

    @property
    def stamp(self) -> str:
        """With `redact`, no code's value goes into the stamp, so trying every value against it tells nothing."""
        # One note may be on thousands of things.
        digest = cache(_digest)
        remarks = [(remark.on, remark.about, digest(remark.text)) for remark in self.remarks]
        parts = [self.title, self.start, self.things, self.values, self.locks, self.places, self.ways, self.reveals]
        return _digest(json.dumps([*parts, remarks]))[:8]

    def _counts(self, mentions: Iterable[Mention]) -> Counts:
        return tuple(sorted((self._name(mention.name), mention.copies) for mention in mentions))

    def _fittings(self, game: Game, locks: list[Lock]) -> list[Fitting]:
        fittings = [
            Fitting(
                tuple(sorted({self._name(key.name) for key in lock.keys})),
                self._text(lock.format.text).lower() if lock.format else "",
                self._text(lock.format.label) if lock.format else "",
            )
            for lock in locks
        ]
        # A key that is used up takes off the first lock that it fits, which matters if it fits unlike ones.
        unlike = {frozenset(key.name for key in lock.keys) for lock in locks}
        fits = Counter(key for keys in unlike for key in keys if game.things[key].kind in USED_UP)
        return fittings if max(fits.values(), default=0) > 1 else sorted(fittings)

    def _places(self, game: Game) -> Iterable[tuple[str, Counts]]:
        for thing in game.things.values():
            copies: Counter[str] = Counter({"": 1} if thing.loose else {})
            for place in game.places_of.get(thing.name, ()):
                container = self._name(place.container)
                copies[container] = copies[container] + place.item.copies if thing.kind is Kind.TOKEN else 1
            if copies:
                yield self._name(thing.name), tuple(sorted(copies.items()))

    def _ways(self, game: Game) -> Iterable[Way]:
        for door in game.doors:
            ends = [self._name(door.source), self._name(door.target)]
            source, target = ends if door.one_way else sorted(ends)
            yield Way(self._name(door.name or ""), source, target, door.one_way)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()
